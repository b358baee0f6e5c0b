import { t } from "../core/text.js";
import { h } from "../ui/dom.js";

/**
 * The seconds before a race. It goes by how long the service says is left, because a device's clock may be wrong.
 * @param {() => void} done @param {AbortSignal} signal
 */
export function countdown(done, signal) {
  const number = h("p", { class: "seconds", role: "timer", "aria-live": "assertive" });
  /** @type {number | undefined} */
  let deadline;

  function tick() {
    if (signal.aborted || deadline === undefined) return;
    const left = deadline - performance.now();
    if (left <= 0) return done();
    const seconds = String(Math.ceil(left / 1000));
    if (number.textContent !== seconds) number.textContent = seconds;
    setTimeout(tick, Math.ceil(left % 1000));
  }

  return {
    element: h("section", { class: "baize countdown" }, h("h2", {}, t("race.get-ready")), number),
    show() {},
    /** Only the first call counts. @param {number} millis */
    start(millis) {
      if (deadline !== undefined) return;
      deadline = performance.now() + millis;
      setTimeout(tick);
    },
  };
}
