import { t } from "../core/text.js";
import { fill, h } from "./dom.js";
import { showTrouble } from "./trouble.js";

/** Says whether what is on show is up to date. It has what `follow` needs of a listener, but for the events. */
export function liveLight() {
  const element = h("span", { class: "live-light", role: "status" });
  /** @param {Wording} text @param {boolean} on */
  const show = (text, on) => {
    if (element.textContent !== String(text)) fill(element, text);
    element.classList.toggle("on", on);
  };
  return {
    element,
    /** @param {boolean} isLive */
    connected: (isLive) => show(isLive ? t("live.on") : t("live.reconnecting"), isLive),
    /** @param {unknown} error */
    refused(error) {
      show(t("live.off"), false);
      showTrouble(error);
    },
  };
}
