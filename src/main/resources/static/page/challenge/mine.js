import { get } from "../core/api.js";
import { currentPlayer } from "../core/session.js";
import { t } from "../core/text.js";
import { KINDS } from "../games/kinds.js";
import { h, link } from "../ui/dom.js";
import { paged } from "../ui/paged.js";
import { addressOf } from "./address.js";
import { day } from "./times.js";

/** The challenges that the player has set, plays, or was set in their group, on any device. */
export async function myChallenges() {
  if (!currentPlayer()) return null;
  const lists = await Promise.all(
    KINDS.map(async (kind) => {
      const path = `/${kind.name}/challenges?limit=10`;
      /** @type {Page<ListedChallenge>} */
      const first = await get(path);
      const links = paged(path, first, (all) =>
        h(
          "ul",
          { class: "links" },
          all.map((one) => h("li", {}, item(kind, one))),
        ),
      );
      return first.items.length > 0 && [h("h3", { class: "eyebrow" }, kind.title), links];
    }),
  );
  return lists.some(Boolean) && h("section", { class: "card mine" }, h("h2", {}, t("challenges.yours")), lists);
}

/** @param {Kind} kind @param {ListedChallenge} challenge */
function item(kind, challenge) {
  const { title, createdAt, closed, yours, finished, rounds } = challenge;
  const state = closed ? "closed" : yours ? "yours" : finished === null ? "new" : "begun";
  const note = t("challenges.item", { day: day(createdAt), state, finished, rounds });
  return link(addressOf(kind, challenge), [h("bdi", {}, title), " ", h("small", {}, note)]);
}
