import { groupChallenges } from "../challenge/mine.js";
import { freshPlayer } from "../core/account.js";
import { get, request } from "../core/api.js";
import { refusedAs } from "../core/http.js";
import { go, refresh } from "../core/router.js";
import { t } from "../core/text.js";
import { button } from "../ui/controls.js";
import { shareable } from "../ui/copy.js";
import { fill, h, link, linkTo } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { qrCode } from "../ui/qr.js";
import { confirmedByOwner } from "./account-proof.js";
import { secretCard } from "./account-settings.js";
import { groupEntrance } from "./group-entrance.js";
import { membersCard } from "./group-members.js";
import { titleField } from "./groups.js";
import { groupBoard } from "./leaderboard.js";

/** One address serves the host, the members and whoever comes to join. @param {Visit} visit @returns {Promise<View>} */
export async function groupView({ kind, id, signal }) {
  /** @type {[Group, Player | null]} */
  const [group, player] = await Promise.all([get(`/groups/${id}`), freshPlayer()]);
  const members =
    player &&
    !player.group &&
    (await membersCard(group, signal).catch((error) => {
      if (!refusedAs(error, "forbidden")) throw error;
    }));
  /** @param {Wording} role @param {Child} body @returns {View} */
  const view = (role, body) => ({
    title: group.title,
    content: [h("header", {}, h("p", { class: "eyebrow" }, role), h("h1", { dir: "auto" }, group.title)), body],
  });
  if (!player || !(members || player.group === group.id)) {
    return view(t("group.eyebrow"), columns(h("section", { class: "card" }, entrance(group, player)), hostHint()));
  }
  const [challenges, board] = await Promise.all([groupChallenges(group), groupBoard(kind, group.id)]);
  if (!members) {
    return view(t("group.yours"), [secretCard(player), columns([welcome(group, player), challenges], board)]);
  }
  const work = [challenges, link("/challenges", t("new.heading"), "button")];
  const cards = columns([invitation(group), settings(group)], [members, work, board]);
  return view(t("group.hosted"), [secretCard(player), cards]);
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

/** @param {Group} group */
function invitation({ id, open }) {
  const path = `/groups/${id}`;
  return h(
    "section",
    { class: "card" },
    h("h2", {}, t("group.invite")),
    h("p", {}, open ? t("group.open-note") : t("group.closed-note")),
    qrCode(path),
    shareable(path),
    button(open ? t("group.close") : t("group.open"), () => change(id, { open: !open })),
  );
}

/** @param {Group} group */
function settings({ id, title }) {
  const remove = async () => {
    const question = t("group.delete-question", { title: h("bdi", {}, title) });
    if (!(await confirmedByOwner(question, t("group.delete-warning")))) return;
    await request("DELETE", `/groups/${id}`).catch((error) => {
      // The answer to an earlier try may have been lost.
      if (!refusedAs(error, "not-found")) throw error;
    });
    go("/groups");
  };
  return h(
    "details",
    { class: "card" },
    h("summary", {}, t("group.manage")),
    h(
      "div",
      { class: "stack" },
      form(t("group.save-title"), (body) => change(id, body), titleField(title)),
      button(t("group.delete"), remove, "button danger"),
    ),
  );
}

/** @param {string} id @param {Options} body */
async function change(id, body) {
  await request("PATCH", `/groups/${id}`, { body });
  await refresh({ focus: false });
}
