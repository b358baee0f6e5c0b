import { isYou } from "../challenge/requests.js";
import { t } from "../core/text.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";

/**
 * Who has joined, and for the host the start.
 * @param {NameTag} nameTag @param {(() => Promise<unknown>) | null} start
 */
export function lobby(nameTag, start) {
  const count = h("h2", { "aria-live": "polite" });
  const names = h("ul", { class: "entrants" });
  const notice = h("p", { role: "alert" });
  let waiting = 0;
  let drawn = "";

  const begin = () => (waiting > 0 ? start?.() : fill(notice, t("race.nobody-to-start")));
  const next = start ? [notice, button(t("race.start"), begin, "button primary")] : h("p", {}, t("race.waiting"));
  return {
    element: h("section", { class: "baize paddock" }, count, names, next),
    /** @param {Challenge} race */
    show(race) {
      const { players, standings } = race;
      if (drawn === JSON.stringify([players, standings])) return;
      drawn = JSON.stringify([players, standings]);
      waiting = players;
      if (players > 0) fill(notice);
      fill(count, t("race.ready", { players }));
      names.dataset.size = players > 40 ? "school" : players > 16 ? "class" : "few";
      fill(
        names,
        standings.map((row) => h("li", { class: isYou(row, race) && "mine" }, nameTag(row))),
      );
    },
  };
}
