import { Failure } from "../core/api.js";
import { byId, fill, h } from "./dom.js";

/** The API's own words for these speak of headers and tokens. @type {Record<string, string>} */
const PLAIN_WORDS = {
  "not-your-game": "This belongs to another player. If it is yours, sign in with your token first.",
  unauthorized: "This needs a player's token that works. Sign in or sign up first.",
};

/** @param {unknown} error */
export function reasonOf(error) {
  const plain = error instanceof Failure && PLAIN_WORDS[error.code ?? ""];
  return plain || (error instanceof Error ? error.message : String(error));
}

/** What the failure on show would retry. @type {(() => void) | undefined} */
let offered;

/** @param {() => void} [retry] if given, another action's failure stays on show */
export function clearTrouble(retry = offered) {
  if (retry === offered) fill(byId("trouble"));
}

/** Shows a failure, and offers to retry one that may pass. @param {unknown} error @param {() => void} retry */
export function showTrouble(error, retry) {
  const temporary = error instanceof Failure && error.temporary;
  offered = retry;
  const origin = document.activeElement;
  const onclick = () => {
    clearTrouble();
    if (origin instanceof HTMLElement) origin.focus();
    if (temporary) retry();
  };
  const button = h("button", { type: "button", class: "button", onclick }, temporary ? "Try again" : "Close");
  fill(byId("trouble"), h("p", {}, reasonOf(error)), button);
  button.focus();
}
