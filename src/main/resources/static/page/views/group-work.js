import { addressOf, setterAddress } from "../challenge/address.js";
import { day } from "../challenge/times.js";
import { get } from "../core/api.js";
import { dateTime, listOf, locale, t } from "../core/text.js";
import { KINDS } from "../games/kinds.js";
import { h, link } from "../ui/dom.js";
import { paged } from "../ui/paged.js";
import { refreshing } from "./group-refresh.js";

const LOOK_AGAIN_MS = 10_000;
/** For how many pieces of work the host is shown who has not begun. The results of each show it too. */
const FOLLOWED = 5;
const MOST_NAMED = 40;

/**
 * @typedef {ListedChallenge & {game: string}} Work
 * @typedef {{game: string, path: string, first: Page<ListedChallenge>}} Listing
 */

/** For a member's front page. Nothing with nothing to do. @param {string} group */
export async function workToDo(group) {
  const work = toDo(await listings(group));
  return work.length > 0 && card(t("work.to-do"), list(work.map(ownProgress)));
}

/** @param {string} group @param {AbortSignal} signal */
export async function membersWork(group, signal) {
  /** @param {Listing[]} all */
  const draw = (all) => {
    const work = toDo(all);
    return [work.length ? list(work.map(ownProgress)) : h("p", {}, t("work.none-to-do")), others(all, work)];
  };
  return card(t("work.to-do"), (await refreshing(() => listings(group), draw, LOOK_AGAIN_MS, signal)).element);
}

/** @param {Kind} kind that new work is for at first @param {string} group @param {AbortSignal} signal */
export async function hostsWork(kind, group, signal) {
  const load = async () => {
    const all = await listings(group);
    const newest = open(all).sort((one, other) => Date.parse(other.createdAt) - Date.parse(one.createdAt));
    return { all, followed: await Promise.all(newest.slice(0, FOLLOWED).sort(byDeadline).map(withClass)) };
  };
  /** @param {Awaited<ReturnType<typeof load>>} loaded */
  const draw = ({ all, followed }) => [
    followed.length ? list(followed.map(classProgress)) : h("p", {}, t("work.none-set")),
    others(all, followed),
  ];
  const { element } = await refreshing(load, draw, LOOK_AGAIN_MS, signal);
  return card(t("work.title"), [element, link(setterAddress(kind, { group }), t("work.set"), "button primary")]);
}

/** @param {string} group @returns {Promise<Listing[]>} */
function listings(group) {
  return Promise.all(
    KINDS.map(async ({ name }) => {
      const path = `/${name}/challenges?limit=100&group=${group}`;
      return { game: name, path, first: await get(path) };
    }),
  );
}

/** @param {Listing[]} all @returns {Work[]} */
function open(all) {
  return all.flatMap(({ game, first }) => first.items.filter(({ closed }) => !closed).map((one) => ({ ...one, game })));
}

/** @param {Listing[]} all */
function toDo(all) {
  return open(all)
    .filter(({ yours, finished, rounds }) => !yours && finished !== rounds)
    .sort(byDeadline);
}

/** @param {Work} one @param {Work} other */
function byDeadline(one, other) {
  const due = (/** @type {Work} */ { closesAt }) => (closesAt ? Date.parse(closesAt) : Number.MAX_SAFE_INTEGER);
  return due(one) - due(other);
}

/** @param {Work} work */
async function withClass(work) {
  /** @type {Page<GridRow>} */
  const { items } = await get(`/${work.game}/challenges/${work.id}/grid`);
  const waiting = items.filter(({ marks }) => !marks).map(({ name }) => name);
  return { ...work, waiting: waiting.sort((one, other) => one.localeCompare(other, locale())) };
}

/** @param {Work} work */
function ownProgress(work) {
  const { finished, rounds } = work;
  const far = finished === null ? t("work.not-begun", { rounds }) : t("work.done", { finished, rounds });
  return [titled(work, deadline(work)), progress(finished ?? 0, rounds, far)];
}

/** @param {Work & {waiting: string[]}} work */
function classProgress(work) {
  const { waiting } = work;
  const completed = work.completed ?? 0;
  const members = (work.begun ?? 0) + waiting.length;
  const names = listOf(waiting.map((name) => h("bdi", {}, name)));
  const count = waiting.length;
  return [
    titled(work, deadline(work)),
    progress(completed, members, t("work.completed", { completed, members })),
    count > 0 && h("p", {}, count > MOST_NAMED ? t("work.many-waiting", { count }) : t("work.waiting", { names })),
  ];
}

/** All that is not shown above it, folded away. @param {Listing[]} all @param {Work[]} shown */
function others(all, shown) {
  /** @param {ListedChallenge[]} items */
  const rest = (items) => items.filter(({ id }) => !shown.some((work) => work.id === id));
  const lists = all
    .filter(({ first }) => rest(first.items).length > 0 || first.nextCursor !== null)
    .map(({ game, path, first }) =>
      paged(path, first, (items) => list(rest(items).map((one) => titled({ ...one, game }, day(one.createdAt))))),
    );
  return lists.length > 0 && h("details", {}, h("summary", {}, t("work.earlier")), lists);
}

/** @param {Work} work */
function deadline({ closesAt }) {
  /** @type {Intl.DateTimeFormatOptions} */
  const style = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "numeric" };
  return closesAt ? t("work.due", { time: dateTime(closesAt, style) }) : null;
}

/** @param {Work} work @param {Wording | null} note */
function titled(work, note) {
  const kind = /** @type {Kind} */ (KINDS.find(({ name }) => name === work.game));
  return link(addressOf(kind, work), [h("bdi", {}, work.title), " ", note && h("small", {}, note)]);
}

/** @param {number} value @param {number} max @param {Wording} words */
function progress(value, max, words) {
  return h("p", { class: "how-far" }, h("progress", { value, max: max || 1, "aria-hidden": "true" }), words);
}

/** @param {Child[]} items */
function list(items) {
  return h(
    "ul",
    { class: "links" },
    items.map((item) => h("li", {}, item)),
  );
}

/** @param {Wording} heading @param {Child} body */
function card(heading, body) {
  return h("section", { class: "card work" }, h("h2", {}, heading), body);
}
