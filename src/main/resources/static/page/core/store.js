/** Holds what localStorage refuses, as it does when site data is blocked or full. @type {Map<string, string>} */
const unsaved = new Map();

/** @template {keyof Stored} K @param {K} key @returns {Stored[K] | null} */
export function recall(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(`parlour.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @template {keyof Stored} K @param {K} key @param {Stored[K] | null} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`parlour.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}
