import { t } from "../core/text.js";
import { serviceNow } from "../core/time.js";
import { h } from "./dom.js";

const SOON_SECONDS = 10;

/**
 * The time that is left, counting down until the signal fires.
 * @param {string} expiresAt by the service's clock @param {AbortSignal} signal @param {() => unknown} [onZero]
 */
export function clock(expiresAt, signal, onZero) {
  const element = h("span", { class: "clock", role: "timer", "aria-label": t("clock.label") });

  function show() {
    const left = Math.max(0, Date.parse(expiresAt) - serviceNow());
    const seconds = Math.ceil(left / 1000);
    element.textContent = digitsOf(seconds);
    element.classList.toggle("soon", seconds <= SOON_SECONDS);
    setTimeout(() => signal.aborted || (left > 0 ? show() : onZero?.()), Math.ceil(left % 1000));
  }

  show();
  return element;
}

/** Such as 0:09 or 1:05:00. @param {number} seconds */
export function digitsOf(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = [...(hours ? [hours] : []), minutes, seconds % 60];
  return parts.map((part, place) => String(part).padStart(place ? 2 : 1, "0")).join(":");
}
