import { freshAccount } from "../core/account.js";
import { refresh } from "../core/router.js";
import { currentPlayer } from "../core/session.js";
import { t } from "../core/text.js";
import { ownRecords } from "../play/streak.js";
import { h, link } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { resetCard } from "./account-devices.js";
import { secretCard, settingsCard } from "./account-settings.js";
import { hostedGroups } from "./groups.js";
import { nameField, signInForm, signUp } from "./joining.js";
import { recordCards } from "./record.js";
import { savedGames } from "./saved-games.js";

/** @returns {Promise<View>} */
export async function accountView() {
  const account = await freshAccount();
  const player = currentPlayer();
  if (!account || !player) return guestView();
  const [cards, saved, groups] = await Promise.all([
    ownRecords().then(recordCards),
    savedGames(player),
    player.group ? null : hostedGroups(),
  ]);
  const home = player.group && h("p", {}, link(`/groups/${player.group}`, t("group.go-to")));
  return {
    title: player.name,
    content: [
      h("header", {}, h("p", { class: "eyebrow" }, t("account.record")), h("h1", { dir: "auto" }, player.name), home),
      secretCard(player),
      resetCard(account),
      cards,
      h("div", { class: "columns" }, saved, h("div", { class: "stack" }, groups, settingsCard(player, account))),
    ],
  };
}

/** @returns {View} */
function guestView() {
  return {
    title: t("account.guest-title"),
    content: [
      h("header", {}, h("h1", {}, t("account.guest-title")), h("p", {}, t("account.guest-why"))),
      h(
        "div",
        { class: "columns" },
        h(
          "section",
          { class: "card" },
          h("h2", {}, t("account.new")),
          form(t("account.sign-up"), ({ name }) => signUp(name).then(() => refresh()), nameField()),
          h("small", {}, t("account.in-a-class")),
        ),
        h("section", { class: "card" }, h("h2", {}, t("account.returning")), signInForm()),
      ),
    ],
  };
}
