import { get, replaceToken, request } from "../core/api.js";
import { refresh } from "../core/router.js";
import { currentPlayer, setPlayer } from "../core/session.js";
import { button, confirmed } from "../ui/controls.js";
import { copyable } from "../ui/copy.js";
import { h } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { nameField, signInForm, signUp } from "./joining.js";
import { recordCards } from "./record.js";
import { savedGames } from "./saved-games.js";

/** @returns {Promise<View>} */
export async function accountView() {
  const [cards, saved] = currentPlayer() ? await Promise.all([get("/players/me").then(recordCards), savedGames()]) : [];
  // Those requests can end in a new token, or in none.
  const player = currentPlayer();
  if (!player || !cards) return guestView();
  return {
    title: player.name,
    content: [
      h("header", {}, h("p", { class: "eyebrow" }, "Your record"), h("h1", { dir: "auto" }, player.name)),
      cards,
      h("div", { class: "columns" }, saved, tokenCard(player)),
    ],
  };
}

/** @returns {View} */
function guestView() {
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
          form("Sign up", ({ name }) => signUp(name).then(() => refresh()), nameField()),
        ),
        h("section", { class: "card" }, h("h2", {}, "Played on another device"), signInForm()),
      ),
    ],
  };
}

/** @param {Player} player */
function tokenCard({ name, token }) {
  /** @param {string} label @param {string} verb @param {string} warning @param {() => unknown} change */
  const changer = (label, verb, warning, change) =>
    button(label, async () => {
      if (await confirmed([`${verb} `, h("bdi", {}, name), "?"], warning, "Yes, do it")) await change();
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
      changer("Sign out", "Sign out", "You can only sign in again with your token. Copy it first.", () =>
        setPlayer(null),
      ),
      changer("Replace the token", "Replace the token of", "Your other devices will be signed out.", async () => {
        await replaceToken();
        await refresh();
      }),
      changer(
        "Delete me",
        "Delete",
        "Your name, games, record and the challenges you set will be gone for good.",
        async () => {
          await request("DELETE", "/players/me");
          if (currentPlayer()?.name === name) setPlayer(null);
        },
      ),
    ),
  );
}
