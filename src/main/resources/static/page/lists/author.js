import { currentPlayer, onPlayerChange } from "../core/session.js";
import { fill, h } from "../ui/dom.js";
import { nameField } from "../views/joining.js";

/** Asks a guest for a name, or says whose the new thing will be. @param {AbortSignal} signal */
export function author(signal) {
  const element = h("div");
  const update = () => {
    const name = currentPlayer()?.name;
    fill(element, name ? h("small", {}, "You are setting it as ", h("bdi", {}, name), ".") : nameField());
  };
  update();
  onPlayerChange(update, signal);
  return element;
}
