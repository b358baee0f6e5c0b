import { freshAccount } from "../core/account.js";
import { get } from "../core/api.js";
import { currentPlayer } from "../core/session.js";
import { t } from "../core/text.js";
import { button } from "../ui/controls.js";
import { fill, h, link, linkTo } from "../ui/dom.js";
import { resetCard } from "./account-devices.js";
import { secretCard } from "./account-settings.js";
import { groupEntrance } from "./group-entrance.js";
import { hangingGames } from "./group-games.js";
import { membersCard } from "./group-members.js";
import { invitation, settings, timeZoneOffer } from "./group-settings.js";
import { hostsWork, membersWork } from "./group-work.js";
import { groupBoard } from "./leaderboard.js";

/** One address serves the host, the members and whoever comes to join. @param {Visit} visit @returns {Promise<View>} */
export async function groupView(visit) {
  /** @type {[Group, Account | null]} */
  const [group, account] = await Promise.all([get(`/groups/${visit.id}`), freshAccount()]);
  const player = currentPlayer();
  /** @param {Wording} role @param {Child} body @returns {View} */
  const view = (role, body) => ({
    title: group.title,
    content: [h("header", {}, h("p", { class: "eyebrow" }, role), h("h1", { dir: "auto" }, group.title)), body],
  });
  if (player?.group === group.id) {
    return view(t("group.yours"), [secretCard(player), await membersHome(group, player, visit)]);
  }
  if (player && !player.group && player.name === group.host) {
    return view(t("group.hosted"), [secretCard(player), resetCard(account), await hostsHome(group, visit)]);
  }
  return view(t("group.eyebrow"), columns(h("section", { class: "card" }, entrance(group, player)), hostHint()));
}

/** @param {Group} group @param {Player} player @param {Visit} visit */
async function membersHome(group, player, { kind, signal }) {
  const [work, board] = await Promise.all([membersWork(group.id, signal), groupBoard(kind, group.id)]);
  return columns([welcome(group, player), work], board);
}

/** A new group's first need is members. After that, the week's work comes first. @param {Group} group @param {Visit} visit */
async function hostsHome(group, { kind, signal }) {
  const [{ card, members, renewPins }, work, board, games] = await Promise.all([
    membersCard(group, signal),
    hostsWork(kind, group.id, signal),
    groupBoard(kind, group.id),
    hangingGames(group.id),
  ]);
  const week = [work, board, timeZoneOffer(group), games];
  const people = [card, invitation(group)];
  const [first, second] = members.length > 0 ? [week, people] : [people, week];
  return columns(first, [second, settings(group, renewPins)]);
}

/** @param {Child} left @param {Child} right */
function columns(left, right) {
  return h("div", { class: "columns" }, h("div", { class: "stack" }, left), h("div", { class: "stack" }, right));
}

/** @param {Group} group @param {Player | null} player */
function entrance({ id, open }, player) {
  return [
    h("h2", {}, open ? t("group.join") : t("group.come-back")),
    !open && h("p", {}, t("group.no-newcomers")),
    player && h("p", {}, t("joining.signs-out", { name: h("bdi", {}, player.name) })),
    groupEntrance(id, open),
  ];
}

function hostHint() {
  const strong = (/** @type {Child} */ question) => h("strong", {}, question);
  return h(
    "section",
    { class: "invitation" },
    h("p", {}, t("group.forgot-pin", { strong })),
    h("p", {}, t("group.are-you-host", { strong, link: linkTo("/me") })),
  );
}

/** @param {Group} group @param {Player} player */
function welcome(group, player) {
  const name = () => h("bdi", {}, player.name);
  const card = h(
    "section",
    { class: "card seat" },
    h("h2", {}, t("group.welcome", { name: name() })),
    h("p", {}, t("group.welcome-note")),
    link("/", t("group.play"), "button primary"),
    button(t("joining.change-player", { name: name() }), () => {
      fill(card, entrance(group, player));
      card.querySelector("input")?.focus();
    }),
  );
  return card;
}
