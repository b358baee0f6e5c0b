import { KINDS } from "../games/kinds.js";
import { closeDialogs } from "../ui/controls.js";
import { byId, fill } from "../ui/dom.js";
import { clearAllTrouble, showTrouble } from "../ui/trouble.js";
import { Refusal } from "./refusals.js";
import { onPlayerChange } from "./session.js";
import { t } from "./text.js";

/** @typedef {(visit: Visit) => View | Promise<View>} Route */

/** @type {{pattern: RegExp, route: Route}[]} */
let routes = [];
/** @type {(error: unknown, signal: AbortSignal) => View} */
let failed;
let visit = new AbortController();
/** @type {View | undefined} */
let shown;

/** @param {Record<string, Route>} table the first pattern that fits wins @param {typeof failed} failureView */
export function startRouter(table, failureView) {
  const kinds = KINDS.map(({ name }) => name).join("|");
  routes = Object.entries(table).map(([path, route]) => {
    const source = path.replace(":kind", `(?<kind>${kinds})`).replace(":id", "(?<id>[\\w%-]+)");
    return { pattern: new RegExp(`^#?${source}/?$`), route };
  });
  failed = failureView;
  addEventListener("hashchange", () => refresh());
  onPlayerChange(followPlayer);
  refresh({ focus: false });
}

/** @param {string} path */
export function go(path) {
  if (location.hash === `#${path}`) refresh();
  // Firefox ignores a new `location.hash` while the address has a password in it.
  else location.assign(`#${path}`);
}

/** Shows the view for the address. One that the visitor left while it loaded is dropped. */
export async function refresh({ focus = true } = {}) {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const main = byId("view");
  closeDialogs();
  clearAllTrouble();
  shown = undefined;
  main.inert = true;
  const view = await load(signal).catch((error) => failed(error, signal));
  if (signal.aborted) return;
  shown = view;
  fill(main, view.content);
  main.inert = false;
  for (const title of document.querySelectorAll("head > title")) fill(title, t("page.title", { view: view.title }));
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

/** @param {import("./session.js").PlayerChange} change */
async function followPlayer({ left, elsewhere, notice }) {
  if (left) {
    fill(byId("view"));
    document.title = "Parlour";
    if (shown?.personal) history.replaceState(null, "", "#/");
    await refresh();
    if (notice) showTrouble(notice);
  } else if (elsewhere && !shown?.holdsInput) {
    await refresh();
  }
}

/** @param {AbortSignal} signal */
async function load(signal) {
  for (const { pattern, route } of routes) {
    const match = pattern.exec(location.hash);
    if (match) {
      const { kind: named, id = "" } = match.groups ?? {};
      const kind = KINDS.find(({ name }) => name === named) ?? KINDS[0];
      if (kind) return route({ kind, id, signal });
    }
  }
  throw new Refusal(t("trouble.no-such-page"));
}
