import { KINDS } from "./kinds.js";
import { recall, remember } from "./store.js";

const changes = new EventTarget();

export function currentPlayer() {
  return recall("player");
}

/** @param {Player | null} player */
export function setPlayer(player) {
  const previous = currentPlayer();
  // On a shared computer, the next person must not be offered the last one's games.
  if (previous && previous.name !== player?.name) {
    remember("challenges", null);
    for (const kind of KINDS) remember(`unfinished.${kind}`, null);
  }
  remember("player", player);
  changes.dispatchEvent(new Event("change"));
}

/** @param {() => void} listener */
export function onPlayerChange(listener) {
  changes.addEventListener("change", listener);
  addEventListener("storage", listener);
}
