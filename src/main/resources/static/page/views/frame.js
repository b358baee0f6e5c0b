import { currentPlayer, onPlayerChange } from "../core/session.js";
import { recall, remember } from "../core/store.js";
import { t } from "../core/text.js";
import { KINDS } from "../games/kinds.js";
import { byId, fill, h, link, set } from "../ui/dom.js";
import { languageSwitch } from "../ui/language-switch.js";

/** What is around every view: the menu, the language, who is playing, and the footer. @param {Record<string, string>} languages */
export function showFrame(languages) {
  const account = h("a", { id: "account", href: "#/me" });
  const showPlayer = () => fill(account, currentPlayer()?.name ?? t("page.sign-up"));
  showPlayer();
  onPlayerChange(showPlayer);
  set(byId("description"), { content: t("page.description") });
  set(byId("problems"), { "aria-label": t("page.problems") });
  set(byId("menu"), { "aria-label": t("page.menu") });
  fill(
    byId("menu"),
    KINDS.map(({ name, title }) => link(`/${name}`, title)),
    link("/challenges", t("page.challenges")),
    link("/leaderboards", t("page.leaders")),
  );
  byId("menu").after(languageSwitch(languages), account);
  fill(
    byId("footer"),
    h("a", { href: "swagger-ui.html" }, t("page.api")),
    h("button", { id: "theme", type: "button", class: "link", onclick: switchTheme }, t("page.theme")),
  );
}

function switchTheme() {
  const root = document.documentElement;
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  remember("theme", dark ? "light" : "dark");
  showTheme();
}

export function showTheme() {
  document.documentElement.dataset.theme = recall("theme") ?? "";
}
