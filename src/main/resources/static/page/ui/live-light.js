import { h } from "./dom.js";
import { showTrouble } from "./trouble.js";

/** Says whether what is on show is up to date. It has what `follow` needs of a listener, but for the events. */
export function liveLight() {
  const element = h("span", { class: "live-light", role: "status" });
  /** @param {string} text @param {boolean} on */
  const show = (text, on) => {
    if (element.textContent !== text) element.textContent = text;
    element.classList.toggle("on", on);
  };
  return {
    element,
    /** @param {boolean} isLive */
    connected: (isLive) => show(isLive ? "Live" : "Reconnecting…", isLive),
    /** @param {unknown} error */
    refused(error) {
      show("No longer live", false);
      showTrouble(error);
    },
  };
}
