import { Failure } from "./http.js";
import { readerLanguage } from "./language.js";
import { ifWorded, listOf, Sentence, t } from "./text.js";

/** The service words the reasons that begin like this for a player. Its other sentences may speak to a programmer. */
const FOR_PLAYERS = [
  "challenge.creator-only",
  "challenge.locked",
  "challenge.no-such-player",
  "challenge.not-found",
  "coach.",
  "group.blank-title",
  "group.host-only",
  "group.members-only",
  "group.not-found",
  "guess.",
  "hint.",
  "layout.",
  "limit.",
  "list.changed",
  "list.none-missed",
  "list.not-found",
  "member.",
  "name.",
  "password.",
  "paste.not-a-list",
  "pin.",
  "player.no-such-name",
  "race.creator-racing",
  "race.options-not-kept",
  "race.own-secrets",
  "race.too-large-to-repeat",
  "race.wrong-code",
  "secrets.unplayable",
  "sign-in.",
  "token.not-for-guests",
  "word.",
];

/** What the page itself refuses. */
export class Refusal extends Error {
  /** @param {Wording} sentence @param {string} [field] the name of the form's field that is at fault */
  constructor(sentence, field) {
    super();
    this.sentence = sentence;
    this.field = field;
  }
}

/** Why something failed, as a sentence for a player. @param {unknown} error @returns {Wording} */
export function reasonOf(error) {
  if (error instanceof Refusal) return error.sentence;
  if (!(error instanceof Failure)) return error instanceof Error ? error.message : String(error);
  const { status, code, reason, args, message, language } = error;
  if (status === 0) return t("trouble.no-answer");
  const general = ifWorded(`code.${code}`) ?? message;
  if (!reason) return general;
  const values = Object.entries(args).map(([name, value]) => [name, Array.isArray(value) ? listOf(value) : value]);
  const suits = FOR_PLAYERS.some((family) => reason.startsWith(family));
  // The service's own words cannot follow a switch of language.
  const served = new Sentence(() => (suits && language === readerLanguage() ? message : general));
  return ifWorded(`reason.${reason}`, Object.fromEntries(values)) ?? served;
}

/** The name of the field that a failure is about. @param {unknown} error */
export function fieldOf(error) {
  return error instanceof Refusal || error instanceof Failure ? error.field : undefined;
}
