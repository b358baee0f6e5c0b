import { currentPlayer } from "../core/session.js";
import { recall, remember } from "../core/store.js";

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
  const places = new Map(own?.map((game) => [game.id, placeOf(game)]));
  const here = openHere(kind).flatMap((place) => places.get(place.id) ?? (own && place.own ? [] : place));
  return [...new Set([...here, ...places.values()])];
}

/** @param {Kind} kind @param {string} id @param {Game | null} game null if it no longer exists */
export function keepPlace(kind, id, game) {
  const open = game?.status === "playing" ? [placeOf(game)] : [];
  const others = openHere(kind).filter((other) => other.id !== id);
  remember(`unfinished.${kind.name}`, [...open, ...others].slice(0, REMEMBERED));
}

/** @param {Game} game @returns {Place} */
export function placeOf(game) {
  return { id: game.id, game, own: game.player !== null && game.player === currentPlayer()?.name };
}

/** @param {Kind} kind @returns {Place[]} */
function openHere({ name }) {
  const stored = recall(`unfinished.${name}`) ?? [];
  // A browser may hold just one id here, from the first release.
  return typeof stored === "string" ? [{ id: stored }] : stored;
}
