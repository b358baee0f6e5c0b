import { BASE_PATH } from "./site.js";

/** Two services under one host share a localStorage, and must not share a token. */
const PREFIX = `parlour${BASE_PATH}.`;

/** Holds what localStorage refuses, as it does when site data is blocked or full. @type {Map<string, string>} */
const unsaved = new Map();

/** @template {keyof Stored} K @param {K} key @returns {Stored[K] | null} */
export function recall(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @template {keyof Stored} K @param {K} key @param {Stored[K] | null} value */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}

/** Names what stays, so that whatever is stored in future is forgotten too. @param {(keyof Stored)[]} kept */
export function forgetAllBut(...kept) {
  const goes = (/** @type {string} */ key) => !kept.some((other) => other === key);
  for (const key of [...unsaved.keys()].filter(goes)) unsaved.delete(key);
  try {
    for (const name of Object.keys(localStorage)) {
      if (name.startsWith(PREFIX) && goes(name.slice(PREFIX.length))) localStorage.removeItem(name);
    }
  } catch {
    // Site data is blocked, so nothing was saved.
  }
}
