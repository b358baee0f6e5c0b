import { byId, fill, h, link } from "../ui/dom.js";
import { clearTrouble, reasonOf } from "../ui/trouble.js";
import { KINDS } from "./kinds.js";

/** @typedef {(visit: Visit) => View | Promise<View>} Route */

/** @type {{pattern: RegExp, route: Route}[]} */
let routes = [];
let visit = new AbortController();

/** @param {Record<string, Route>} table the first pattern that fits wins */
export function startRouter(table) {
  routes = Object.entries(table).map(([path, route]) => {
    const source = path.replace(":kind", `(?<kind>${KINDS.join("|")})`).replace(":id", "(?<id>[\\w%-]+)");
    return { pattern: new RegExp(`^#?${source}/?$`), route };
  });
  addEventListener("hashchange", () => refresh());
  refresh({ focus: false });
}

/** @param {string} path */
export function go(path) {
  if (location.hash === `#${path}`) refresh();
  else location.hash = path;
}

/** Shows the view for the address. One that the visitor left while it loaded is dropped. */
export async function refresh({ focus = true } = {}) {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const main = byId("view");
  clearTrouble();
  main.ariaBusy = "true";
  const view = await load(signal).catch(failed);
  if (signal.aborted) return;
  fill(main, view.content);
  main.ariaBusy = "false";
  document.title = `${view.title} · Parlour`;
  for (const item of document.querySelectorAll(".masthead nav a")) {
    item.ariaCurrent = location.hash.startsWith(item.getAttribute("href") ?? "") ? "true" : null;
  }
  const heading = main.querySelector("h1");
  if (focus && heading) {
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

/** @param {AbortSignal} signal */
async function load(signal) {
  for (const { pattern, route } of routes) {
    const match = pattern.exec(location.hash);
    if (match) {
      const { kind = "hangman", id = "" } = match.groups ?? {};
      return route({ kind: /** @type {Kind} */ (kind), id, signal });
    }
  }
  throw new Error("There is no such page. Check that you have the whole link.");
}

/** @param {unknown} error @returns {View} */
function failed(error) {
  const again = h("button", { type: "button", class: "button primary", onclick: () => refresh() }, "Try again");
  return {
    title: "That did not open",
    content: h(
      "section",
      { class: "card narrow" },
      h("h1", {}, "That did not open"),
      h("p", {}, reasonOf(error)),
      h("div", { class: "actions" }, again, link("/", "Back to the parlour", "button")),
    ),
  };
}
