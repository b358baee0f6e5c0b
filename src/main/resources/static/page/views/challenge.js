import { request } from "../core/api.js";
import { WORDING } from "../core/kinds.js";
import { recall, remember } from "../core/store.js";
import { plural } from "../core/text.js";
import { startRound } from "../play/start.js";
import { button, form } from "../ui/controls.js";
import { shareable } from "../ui/copy.js";
import { h, link } from "../ui/dom.js";
import { newcomer } from "./joining.js";
import { fetchChallenge, liveStandings } from "./standings.js";

const REMEMBERED = 50;

/** @param {Visit} visit @returns {Promise<View>} */
export async function challengeView({ kind, id, signal }) {
  const path = `/${kind}/challenges/${id}`;
  const challenge = await fetchChallenge(kind, id);
  const { title, rounds, yours } = challenge;
  const others = (recall("challenges") ?? []).filter((other) => other.id !== id);
  remember("challenges", [{ kind, id, title }, ...others].slice(0, REMEMBERED));
  const invitation = h(
    "section",
    { class: "card" },
    h("h2", {}, "Invite players"),
    shareable(path),
    yours && button("Download the results (CSV)", () => download(path, title)),
  );
  const cards = [seat(kind, challenge), invitation];
  const occasion = `${WORDING[kind].name} challenge · ${plural(rounds, "round")}`;
  return {
    title,
    content: [
      h("header", {}, h("p", { class: "eyebrow" }, occasion), h("h1", { dir: "auto" }, title)),
      h(
        "div",
        { class: "columns" },
        h("div", { class: "stack" }, yours ? cards.reverse() : cards),
        liveStandings(kind, challenge, signal),
      ),
    ],
  };
}

/** @param {Kind} kind @param {Challenge} challenge */
function seat(kind, { id, rounds, you }) {
  if (you?.finished === rounds) {
    const score = `You won ${you.won} of ${plural(rounds, "round")}.`;
    return h(
      "section",
      { class: "card" },
      h("h2", {}, "All done"),
      h("p", {}, score),
      link("/", "Back to the parlour"),
    );
  }
  const guest = newcomer();
  /** @param {Record<string, string>} values */
  const join = async ({ name }) => {
    await guest.signUp(name);
    await startRound(kind, id);
  };
  const label = guest.field.hidden ? `Play round ${(you?.finished ?? 0) + 1}` : "Join and play";
  return h(
    "section",
    { class: "card" },
    h("h2", {}, "Take a seat"),
    form(label, join, guest.field),
    !guest.field.hidden && h("small", {}, "Have a name already? ", link("/me", "Sign in"), " first."),
  );
}

/** A plain link could not carry the token. @param {string} path @param {string} title */
async function download(path, title) {
  const href = URL.createObjectURL(await request("GET", `${path}/results`, { csv: true }));
  h("a", { href, download: `${title} results.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
