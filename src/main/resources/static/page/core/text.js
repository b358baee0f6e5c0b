/** @param {number} count @param {string} one */
export function plural(count, one, many = `${one}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The date where the player is, as YYYY-MM-DD. @param {number} [days] after today */
export function localDate(days = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days)).toISOString().slice(0, 10);
}

/** @param {string} date as YYYY-MM-DD */
export function longDate(date) {
  return new Date(date).toLocaleDateString("en-GB", {
    weekday: "long",
    day: "numeric",
    month: "long",
    timeZone: "UTC",
  });
}

/** @param {string} tag */
export function languageName(tag) {
  return new Intl.DisplayNames("en", { type: "language" }).of(tag) ?? tag;
}
