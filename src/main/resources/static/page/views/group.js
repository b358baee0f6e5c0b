import { freshPlayer } from "../core/account.js";
import { get, request } from "../core/api.js";
import { refusedAs } from "../core/http.js";
import { go, refresh } from "../core/router.js";
import { button, confirmed } from "../ui/controls.js";
import { shareable } from "../ui/copy.js";
import { fill, h, link } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { qrCode } from "../ui/qr.js";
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
  /** @param {string} role @param {Child} body @returns {View} */
  const view = (role, body) => ({
    title: group.title,
    content: [h("header", {}, h("p", { class: "eyebrow" }, role), h("h1", { dir: "auto" }, group.title)), body],
  });
  if (player && members) {
    const left = h("div", { class: "stack" }, invitation(group), settings(group));
    const right = h("div", { class: "stack" }, members, await groupBoard(kind, group.id));
    return view("You host this group", [
      !player.canSignIn && secretCard(player),
      h("div", { class: "columns" }, left, right),
    ]);
  }
  if (player?.group === group.id) {
    const cards = h("div", { class: "columns" }, welcome(group, player), await groupBoard(kind, group.id));
    return view("Your group", [!player.canSignIn && secretCard(player), cards]);
  }
  return view(
    "Group",
    h("div", { class: "columns" }, h("section", { class: "card" }, entrance(group, player)), hostHint()),
  );
}

/** @param {Group} group @param {Player | null} player */
function entrance({ id, open }, player) {
  return [
    h("h2", {}, open ? "Join, or come back" : "Come back"),
    !open && h("p", {}, "This group takes no new members just now."),
    player && h("p", {}, "This signs out ", h("bdi", {}, player.name), "."),
    groupEntrance(id),
  ];
}

function hostHint() {
  return h(
    "section",
    { class: "invitation" },
    h("p", {}, h("strong", {}, "Forgot your pin?"), " The group’s host can give you a new one."),
    h("p", {}, h("strong", {}, "Are you the host?"), " ", link("/me", "Sign in"), " with your name and password."),
  );
}

/** @param {Group} group @param {Player} player */
function welcome(group, player) {
  const name = () => h("bdi", {}, player.name);
  const card = h(
    "section",
    { class: "card seat" },
    h("h2", {}, "Welcome, ", name()),
    h("p", {}, "Your wins count on this group’s board. Keep this page’s link to come back on another computer."),
    link("/", "Play", "button primary"),
    button(["Not ", name(), "? Change player"], () => {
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
    h("h2", {}, "Invite members"),
    h(
      "p",
      {},
      open ? "Anyone with this link can join." : "Closed: with this link, members come back but nobody new can join.",
    ),
    qrCode(path),
    shareable(path),
    button(open ? "Close to new members" : "Open to new members", () => change(id, { open: !open })),
  );
}

/** @param {Group} group */
function settings({ id, title }) {
  const remove = async () => {
    const warning = "Its members, their games and its challenges will be gone for good.";
    if (!(await confirmed(["Delete ", h("bdi", {}, title), "?"], warning, "Yes, do it"))) return;
    await request("DELETE", `/groups/${id}`).catch((error) => {
      // The answer to an earlier try may have been lost.
      if (!refusedAs(error, "not-found")) throw error;
    });
    go("/groups");
  };
  return h(
    "details",
    { class: "card" },
    h("summary", {}, "Rename or delete the group"),
    h(
      "div",
      { class: "stack" },
      form("Save the title", (body) => change(id, body), titleField(title)),
      button("Delete the group", remove, "button danger"),
    ),
  );
}

/** @param {string} id @param {Options} body */
async function change(id, body) {
  await request("PATCH", `/groups/${id}`, { body });
  await refresh({ focus: false });
}
