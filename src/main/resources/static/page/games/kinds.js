import { hangman } from "./hangman/kind.js";
import { mastermind } from "./mastermind/kind.js";

/** Every game that the page can show. The menu, the routes and the views all come from this list. @type {Kind[]} */
export const KINDS = [hangman, mastermind];
