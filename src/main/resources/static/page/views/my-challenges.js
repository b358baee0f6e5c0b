import { recall, remember } from "../core/store.js";
import { KINDS } from "../games/kinds.js";
import { h, link } from "../ui/dom.js";

const REMEMBERED = 50;

/** @param {Kind} kind @param {Challenge} challenge */
export function keepChallenge(kind, { id, title }) {
  const others = (recall("challenges") ?? []).filter((other) => other.id !== id);
  remember("challenges", [{ kind: kind.name, id, title }, ...others].slice(0, REMEMBERED));
}

/** The challenges that the player has set or played in this browser. */
export function myChallenges() {
  const items = (recall("challenges") ?? []).map(({ kind, id, title }) => {
    const game = KINDS.find(({ name }) => name === kind)?.title;
    return h("li", {}, link(`/${kind}/challenges/${id}`, [h("bdi", {}, title), " ", h("small", {}, game)]));
  });
  return (
    items.length > 0 &&
    h("section", { class: "card" }, h("h2", {}, "Your challenges"), h("ul", { class: "links" }, items))
  );
}
