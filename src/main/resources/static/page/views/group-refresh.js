import { fill, h } from "../ui/dom.js";

/**
 * A part of a group's page that follows the class by itself, except while someone is using it.
 * @template T
 * @param {() => Promise<T>} load @param {(loaded: T) => Child} draw @param {number} everyMs @param {AbortSignal} signal
 */
export async function refreshing(load, draw, everyMs, signal) {
  const element = h("div", { class: "stack" });
  let shown = "";
  /** @param {T} loaded */
  const show = (loaded) => {
    shown = JSON.stringify(loaded);
    fill(element, draw(loaded));
  };
  const isIdle = () => !document.hidden && !element.matches(":has(details[open]), :has(:focus-visible)");
  const lookAgain = async () => {
    // A look that fails is made up for by the next.
    const loaded = isIdle() && (await load().catch(() => null));
    if (loaded && isIdle() && JSON.stringify(loaded) !== shown) show(loaded);
  };
  const reload = () => load().then(show);
  await reload();
  signal.throwIfAborted();
  const timer = setInterval(lookAgain, everyMs);
  signal.addEventListener("abort", () => clearInterval(timer));
  return { element, reload };
}
