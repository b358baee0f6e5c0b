import { Failure } from "./http.js";
import { capitalised } from "./text.js";

/** For these codes, the API's own words speak to a programmer. @type {Record<string, string>} */
const FOR_PLAYERS = {
  "board-too-large": "This board has more codes than the coach can think through. Play on without it.",
  "game-over": "This game has ended meanwhile. Reload the page to see how.",
  "internal-error": "Something went wrong in Parlour. Try again in a moment.",
  "key-reused": "That got mixed up with an earlier request. Do it once more.",
  "no-hints": "There are no hints left in this game. Make a guess instead.",
  "not-found": "Parlour cannot find that. Check that you have the whole link, or ask for a new one.",
  "not-your-game": "This belongs to another player. If it is yours, sign in first.",
  "too-large": "That is more text than Parlour takes at once. Make it shorter.",
  "too-many-moves": "You have tried that before. Make a new guess.",
  unauthorized: "This belongs to a player. If it is yours, sign in first.",
  unavailable: "Parlour is busy just now. Try again in a moment.",
};

/** The API begins a sentence about a field with its name in quotes. */
const FIELD = /(?<=^|\. )(?:An? )?'(\w+)'/g;

/**
 * Why something failed, as a sentence for a player.
 * @param {unknown} error
 * @param {(field: string) => string | undefined} [labelOf] what the player sees a field of the API called
 */
export function reasonOf(error, labelOf) {
  if (!(error instanceof Failure)) return error instanceof Error ? error.message : String(error);
  const labelled = error.message.replace(FIELD, (_, field) => capitalised(labelOf?.(field) ?? `the ${field}`));
  return FOR_PLAYERS[error.code ?? ""] ?? labelled;
}
