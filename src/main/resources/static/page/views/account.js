import { get, post, request } from "../core/api.js";
import { refresh } from "../core/router.js";
import { currentPlayer, setPlayer } from "../core/session.js";
import { button, confirmed, form } from "../ui/controls.js";
import { copyable } from "../ui/copy.js";
import { h } from "../ui/dom.js";
import { field, VERBATIM } from "../ui/fields.js";
import { newcomer, signIn } from "./joining.js";
import { recordCards } from "./record.js";
import { savedGames } from "./saved-games.js";

/** @returns {Promise<View>} */
export async function accountView() {
  const player = currentPlayer();
  if (!player) return guestView();
  const [records, saved] = await Promise.all([get("/players/me"), savedGames()]);
  return {
    title: player.name,
    content: [
      h("header", {}, h("p", { class: "eyebrow" }, "Your record"), h("h1", { dir: "auto" }, player.name)),
      recordCards(records),
      h("div", { class: "columns" }, saved, tokenCard(player)),
    ],
  };
}

/** @returns {View} */
function guestView() {
  const guest = newcomer();
  const token = h("input", { name: "token", type: "password", required: true, ...VERBATIM });
  return {
    title: "Sign up",
    content: [
      h(
        "header",
        {},
        h("h1", {}, "Sign the guest book"),
        h("p", {}, "A name keeps your record, your streaks and your place among the leaders."),
      ),
      h(
        "div",
        { class: "columns" },
        h(
          "section",
          { class: "card" },
          h("h2", {}, "New here"),
          form("Sign up", ({ name }) => guest.signUp(name).then(() => refresh()), guest.field),
        ),
        h(
          "section",
          { class: "card" },
          h("h2", {}, "Played on another device"),
          form(
            "Sign in",
            ({ token = "" }) => signIn(token).then(() => refresh()),
            field("Your token", token, "On that device, open your name at the top of the page."),
          ),
        ),
      ),
    ],
  };
}

/** @param {Player} player */
function tokenCard({ token }) {
  /** @param {string} label @param {string} warning @param {() => Promise<Player | null> | null} change */
  const changer = (label, warning, change) =>
    button(label, async () => {
      if (!(await confirmed(`${label}?`, warning, "Yes, do it"))) return;
      setPlayer(await change());
      await refresh();
    });
  return h(
    "section",
    { class: "card" },
    h("h2", {}, "Your token"),
    h(
      "p",
      {},
      "There is no password: this token is your key. Keep a copy, and paste it on another device to play there.",
    ),
    h("details", {}, h("summary", {}, "Show my token"), copyable("Copy the token", token)),
    h(
      "div",
      { class: "actions" },
      changer("Sign out", "You can only sign in again with your token. Copy it first.", () => null),
      changer("Replace the token", "Your other devices will be signed out.", () => post("/players/me/token")),
      changer("Delete me", "Your name, games, record and the challenges you set will be gone for good.", () =>
        request("DELETE", "/players/me"),
      ),
    ),
  );
}
