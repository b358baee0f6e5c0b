import { urlOf } from "./site.js";
import { rest } from "./time.js";

const BETWEEN_LOOKS_MS = 1500;
const PATIENCE_MS = 5000;

/**
 * After a request got no answer: if the service is out of reach, as during a restart, acts once it is back.
 * @param {() => unknown} action @param {() => boolean} isWanted whether anyone still waits for that
 */
export async function afterOutage(action, isWanted) {
  if (await answers()) return;
  do await rest(BETWEEN_LOOKS_MS);
  while (isWanted() && !(await answers()));
  if (isWanted()) action();
}

async function answers() {
  const request = fetch(urlOf("/readyz"), { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
  return request.then(
    ({ status }) => status < 500,
    () => false,
  );
}
