import { get } from "../core/api.js";
import { readerLanguage } from "../core/language.js";
import { recall, remember } from "../core/store.js";

/** The options that were last chosen for a game. @param {Kind} kind */
export function chosenOptions(kind) {
  return recall(`options.${chooser(kind)}`) ?? {};
}

/** @param {Kind} kind @param {Options} options */
export function rememberOptions(kind, options) {
  remember(`options.${chooser(kind)}`, options);
}

/** That of the last daily puzzle played here, or else the reader's. @param {Kind} kind */
export async function dailyLanguage(kind) {
  return recall(`language.${chooser(kind)}`) ?? readersCatalogue(kind);
}

/** @param {Kind} kind @param {string | undefined} language */
export function rememberDailyLanguage(kind, language) {
  remember(`language.${chooser(kind)}`, language ?? null);
}

/** The reader's language if it is among these, or else the service's usual one. @param {string[]} languages */
export function readersAmong(languages) {
  return languages.includes(readerLanguage()) ? readerLanguage() : "en";
}

/** The language that words are dealt in unless another is chosen. Nothing for a game that has no words. @param {Kind} kind */
export async function readersCatalogue({ name }) {
  /** @type {Rules} */
  const { languages } = await get(`/${name}/rules`);
  return languages && readersAmong(languages);
}

/**
 * Choices are kept for each language of the page, so that the words follow a switch. Those for English are where they
 * were when the page had no other.
 * @param {Kind} kind
 */
function chooser({ name }) {
  return readerLanguage() === "en" ? name : `${name}.${readerLanguage()}`;
}
