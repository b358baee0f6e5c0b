/** By how many milliseconds the service's clock is ahead of this device's. */
let ahead = 0;

/** Like `Date.now()`, by the service's clock. It is right to a second on a device whose own is wrong. */
export function serviceNow() {
  return Date.now() + ahead;
}

/**
 * An answer was dated between the asking and now, and its date is cut to a whole second. The estimate moves only as
 * far as that demands, so a device whose clock is right keeps it.
 * @param {Response} answer @param {number} askedAt by this device's clock
 */
export function learnTime({ headers }, askedAt) {
  const dated = Date.parse(headers.get("date") ?? "");
  if (dated) ahead = Math.min(Math.max(ahead, dated - Date.now()), dated + 1000 - askedAt);
}

/** Waits for about this long, by chance, so that a class does not come back in the same instant. @param {number} milliseconds */
export function rest(milliseconds) {
  return new Promise((later) => setTimeout(later, milliseconds * (0.75 + Math.random() / 2)));
}
