import { refusedAs, request } from "../core/api.js";
import { currentPlayer, setPlayer } from "../core/session.js";
import { h } from "../ui/dom.js";
import { field, VERBATIM } from "../ui/fields.js";

/** Asks a guest for a name as part of any form. */
export function newcomer() {
  const input = h("input", { name: "name", required: true, ...VERBATIM });
  const label = field("Your name", input, "2 to 32 letters, digits, _ or -. Others will see it.");
  const update = () => {
    label.hidden = input.disabled = currentPlayer() !== null;
  };
  update();
  return {
    field: label,
    /** Does nothing for someone who is signed in. @param {string | undefined} name */
    async signUp(name) {
      update();
      if (currentPlayer()) return;
      setPlayer(await request("POST", "/players", { body: { name } }));
      update();
    },
  };
}

/** @param {string} pasted */
export async function signIn(pasted) {
  const token = pasted.trim();
  const unknown = new Error("No player has that token. Copy the whole of it, and try again.");
  // fetch would refuse to put anything else in a header.
  if (!/^[!-~]+$/.test(token)) throw unknown;
  /** @type {Records} */
  const { name } = await request("GET", "/players/me", { token }).catch((error) => {
    throw refusedAs(error, "unauthorized") ? unknown : error;
  });
  setPlayer({ name, token });
}
