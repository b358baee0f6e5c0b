import { readerLanguage } from "../core/language.js";
import { fill, keepWorded } from "./dom.js";
import { showTrouble } from "./trouble.js";

/**
 * Fills an element with what the service has worded, and asks for that again when the language changes.
 * @template T
 * @param {HTMLElement} element @param {T} first the answer in hand @param {() => Promise<T>} ask
 * @param {(answer: T) => Child} draw
 */
export function served(element, first, ask, draw) {
  let language = readerLanguage();
  const askAgain = async () => {
    const asked = readerLanguage();
    try {
      const answer = await ask();
      if (asked === language) fill(element, draw(answer));
    } catch (error) {
      showTrouble(error, askAgain);
    }
  };
  fill(element, draw(first));
  keepWorded(element, "served", () => {
    if (language === readerLanguage() || !element.isConnected) return;
    language = readerLanguage();
    askAgain();
  });
  return element;
}
