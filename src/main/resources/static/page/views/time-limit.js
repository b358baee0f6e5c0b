import { number, t } from "../core/text.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/fields.js";

const SECONDS = [15, 30, 45, 60, 90, 120, 180, 300, 600];

/** @param {Options[string]} [chosen] in seconds @param {Wording} [label] */
export function timeLimitField(chosen, label = t("setup.time-limit")) {
  const limits = SECONDS.map((value) => h("option", { value, selected: value === chosen }, lengthOf(value)));
  const none = h("option", { value: "" }, t("setup.no-time-limit"));
  return field(label, h("select", { name: "timeLimit", "data-type": "number" }, none, limits));
}

/** @param {number} seconds */
function lengthOf(seconds) {
  const [count, unit] = seconds % 60 ? [seconds, "second"] : [seconds / 60, "minute"];
  return number(count, { style: "unit", unit, unitDisplay: "long" });
}
