import { t } from "../core/text.js";
import { radios } from "../ui/fields.js";

/** @param {Kind} kind @param {Rules} rules @param {Options} [chosen] */
export function difficultyField(kind, { difficulties }, chosen) {
  const presets = difficulties.map((preset) => ({
    value: preset.difficulty,
    label: t("difficulty", { difficulty: preset.difficulty }),
    note: kind.preset(preset),
  }));
  return radios(t("setup.difficulty"), "difficulty", presets, chosen?.difficulty ?? "medium");
}
