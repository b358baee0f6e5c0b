import { currentPlayer } from "../core/session.js";
import { recall, remember } from "../core/store.js";
import { capitalised, longDate } from "../core/text.js";

const REMEMBERED = 20;

/** The path of the current player's games in play. @param {Kind} kind */
export function inPlay({ name }) {
  return `/${name}?status=playing&limit=100`;
}

/**
 * The games to carry on: first those last open in this browser, then the player's others.
 * @param {Kind} kind @param {Game[] | null} own from the service, which knows what has ended on another device
 */
export function unfinishedGames(kind, own) {
  const places = new Map(own?.map((game) => [game.id, placeOf(kind, game)]));
  const here = openHere(kind).flatMap((place) => places.get(place.id) ?? (own && place.own ? [] : place));
  return [...new Set([...here, ...places.values()])];
}

/** @param {Kind} kind @param {string} id @param {Game | null} game null if it no longer exists */
export function keepPlace(kind, id, game) {
  const open = game?.status === "playing" ? [placeOf(kind, game)] : [];
  const others = openHere(kind).filter((other) => other.id !== id);
  remember(`unfinished.${kind.name}`, [...open, ...others].slice(0, REMEMBERED));
}

/** @param {Kind} kind @param {Game} game @returns {Place} */
export function placeOf(kind, game) {
  const { id, daily, round, difficulty, createdAt, player } = game;
  const occasion = daily
    ? `Daily of ${longDate(daily)}`
    : round
      ? `Challenge, round ${round}`
      : capitalised(difficulty);
  const begun = new Date(createdAt).toLocaleString("en-GB", {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  return {
    id,
    progress: kind.progress(game),
    note: `${occasion} · ${begun}`,
    own: player !== null && player === currentPlayer()?.name,
  };
}

/** @param {Kind} kind @returns {Place[]} */
function openHere({ name, title }) {
  const stored = recall(`unfinished.${name}`) ?? [];
  // A browser may hold just one id here, from the first release.
  return typeof stored === "string" ? [{ id: stored, progress: title }] : stored;
}
