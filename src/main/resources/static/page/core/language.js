import { urlOf } from "./site.js";
import { recall, remember } from "./store.js";

/** The files that each language has in its folder. */
const BUNDLES = ["play", "people", "lists", "contest", "solve"];

const changes = new EventTarget();
/** @type {{tag: string, entries: Map<string, string>}} */
let shown = { tag: "en", entries: new Map() };
let wanted = "";

/** Loads the language last chosen here, or else the browser's. Gives each language on offer, under its own name. */
export async function startLanguage() {
  const offered = await read("languages");
  const preferred = [recall("language"), ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]])];
  shown = await load(preferred.find((tag) => tag && Object.hasOwn(offered, tag)) ?? "en");
  return offered;
}

/** The tag of the language that the page is shown in, such as `es`. */
export function readerLanguage() {
  return shown.tag;
}

/** @param {string} key @returns {string | undefined} the entry, in ICU's syntax */
export function entryOf(key) {
  return shown.entries.get(key);
}

/** @param {string} tag */
export async function switchLanguage(tag) {
  wanted = tag;
  const loaded = await load(tag);
  if (wanted !== tag) return;
  shown = loaded;
  remember("language", tag);
  changes.dispatchEvent(new Event("change"));
}

/** For what the service has worded, which must be asked for again. @param {() => unknown} listener @param {AbortSignal} [signal] */
export function onLanguageChange(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

/** @param {string} tag */
async function load(tag) {
  const bundles = await Promise.all(BUNDLES.map((name) => read(`${tag}/${name}`)));
  return { tag, entries: new Map(bundles.flatMap((bundle) => Object.entries(bundle))) };
}

/** @param {string} name @returns {Promise<Record<string, string>>} */
async function read(name) {
  const response = await fetch(urlOf(`/page/text/${name}.json`));
  if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
  return response.json();
}
