import { freshPlayer } from "../core/account.js";
import { get } from "../core/api.js";
import { refresh } from "../core/router.js";
import { h, link } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { secretCard, settingsCard } from "./account-settings.js";
import { hostedGroups } from "./groups.js";
import { nameField, signInForm, signUp } from "./joining.js";
import { recordCards } from "./record.js";
import { savedGames } from "./saved-games.js";

/** @returns {Promise<View>} */
export async function accountView() {
  const player = await freshPlayer();
  if (!player) return guestView();
  const [cards, saved, groups] = await Promise.all([
    get("/players/me").then(recordCards),
    savedGames(player),
    player.group ? null : hostedGroups(),
  ]);
  const home = player.group && h("p", {}, link(`/groups/${player.group}`, "Go to your group"));
  return {
    title: player.name,
    content: [
      h("header", {}, h("p", { class: "eyebrow" }, "Your record"), h("h1", { dir: "auto" }, player.name), home),
      !player.canSignIn && secretCard(player),
      cards,
      h("div", { class: "columns" }, saved, h("div", { class: "stack" }, groups, settingsCard(player))),
    ],
  };
}

/** @returns {View} */
function guestView() {
  return {
    title: "Sign up or sign in",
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
          h("small", {}, "In a class or a club? Open its link instead, to join it or to come back."),
        ),
        h("section", { class: "card" }, h("h2", {}, "Been here before"), signInForm()),
      ),
    ],
  };
}
