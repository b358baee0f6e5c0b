import { refusedAs } from "../core/http.js";
import { t } from "../core/text.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { asHost } from "./requests.js";

/** @typedef {{name: string, handle?: string | null}} Entrant */

/**
 * Removes players from a challenge, and offers to bring them back, the last one first. The offer names nobody: the name
 * may be a rude one, and the screen a projector.
 * @param {Kind} kind @param {Challenge} challenge @param {() => Promise<unknown>} changed
 */
export function removals(kind, challenge, changed) {
  const host = asHost(kind, challenge.id);
  const element = h("p", { class: "removals", role: "status" });
  const removed = (challenge.removed ?? []).map(pathOf);

  function show() {
    fill(element, removed.length > 0 && [t("removals.count", { count: removed.length }), " ", undo]);
  }

  const undo = button(t("removals.undo"), async () => {
    await host("POST", `${removed.at(-1)}/restore`).catch((error) => {
      // They may have deleted their account meanwhile.
      if (!refusedAs(error, "not-found")) throw error;
    });
    removed.pop();
    show();
    await changed();
  });

  /** @param {Entrant} player */
  async function remove(player) {
    await host("DELETE", pathOf(player));
    removed.push(pathOf(player));
    show();
    await changed();
  }

  show();
  return { element, remove };
}

/** @param {Entrant} player */
function pathOf({ name, handle }) {
  return `/players/${encodeURIComponent(handle ?? name)}`;
}
