import { freshAccount } from "../core/account.js";
import { currentPlayer } from "../core/session.js";
import { resetCard } from "./account-devices.js";
import { workToDo } from "./group-work.js";

/** What a player must see on the front page, which opens even when that does not come. */
export function ownNews() {
  const group = currentPlayer()?.group;
  return (group ? workToDo(group) : freshAccount().then(resetCard)).catch(() => null);
}
