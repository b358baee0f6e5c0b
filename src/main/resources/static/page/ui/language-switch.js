import { Failure } from "../core/http.js";
import { onLanguageChange, readerLanguage, switchLanguage } from "../core/language.js";
import { t } from "../core/text.js";
import { h } from "./dom.js";
import { clearTrouble, showTrouble } from "./trouble.js";

/** Each language is under its own name, for whoever cannot read the one on show. @param {Record<string, string>} languages */
export function languageSwitch(languages) {
  const options = Object.entries(languages).map(([tag, name]) => h("option", { value: tag, lang: tag }, name));
  const menu = h("select", { id: "language", "aria-label": t("page.language"), translate: "no" }, options);
  const show = () => {
    menu.value = readerLanguage();
    document.documentElement.lang = readerLanguage();
  };
  const choose = () => {
    clearTrouble(choose);
    switchLanguage(menu.value).catch(() => showTrouble(new Failure(0), choose));
  };
  menu.addEventListener("change", choose);
  onLanguageChange(show);
  show();
  return menu;
}
