import { recall, remember } from "../core/store.js";

const REMEMBERED = 20;

/** The games left open in this browser, the latest first. @param {Kind} kind */
export function unfinishedGames({ name, title }) {
  const stored = recall(`unfinished.${name}`) ?? [];
  // A browser may hold just one id here, from the first release.
  return typeof stored === "string" ? [{ id: stored, progress: title }] : stored;
}

/** @param {Kind} kind @param {string} id @param {Game | null} game null if it no longer exists */
export function keepPlace(kind, id, game) {
  const open = game?.status === "playing" ? [{ id, progress: kind.progress(game) }] : [];
  const others = unfinishedGames(kind).filter((other) => other.id !== id);
  remember(`unfinished.${kind.name}`, [...open, ...others].slice(0, REMEMBERED));
}
