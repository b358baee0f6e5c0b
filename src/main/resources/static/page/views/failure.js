import { isResumable, isTemporary, refusedAs } from "../core/http.js";
import { afterOutage } from "../core/outage.js";
import { reasonOf } from "../core/refusals.js";
import { refresh } from "../core/router.js";
import { currentPlayer } from "../core/session.js";
import { t } from "../core/text.js";
import { button } from "../ui/controls.js";
import { h, link } from "../ui/dom.js";
import { signInForm } from "./joining.js";

/**
 * Shown in place of a view that did not load, with a way forward.
 * @param {unknown} error @param {AbortSignal} signal @returns {View}
 */
export function failureView(error, signal) {
  if (isResumable(error)) afterOutage(refresh, () => !signal.aborted);
  const title = t("trouble.title");
  return {
    title,
    content: h(
      "section",
      { class: "card narrow" },
      h("h1", {}, title),
      h("p", {}, reasonOf(error)),
      refusedAs(error, "unauthorized") && !currentPlayer() && signInForm(),
      h(
        "div",
        { class: "actions" },
        isTemporary(error) && button(t("common.try-again"), () => refresh(), "button primary"),
        refusedAs(error, "not-your-game") && link("/me", t("trouble.change-player"), "button"),
        link("/", t("trouble.go-home"), "button"),
      ),
    ),
  };
}
