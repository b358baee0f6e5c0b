import { readerLanguage } from "./language.js";
import { urlOf } from "./site.js";
import { learnTime } from "./time.js";

const PATIENCE_MS = 20_000;
/** How long the pauses between the tries of one request may come to. */
const MOST_WAITING_MS = 30_000;

/** A request that the service refused, or that got no answer. */
export class Failure extends Error {
  /** @param {number} status 0 with no answer @param {Problem} [problem] @param {number} [retryAfter] seconds */
  constructor(status, { code, reason, field, args = {}, detail, game } = {}, retryAfter = 0) {
    super(detail);
    this.code = code;
    this.reason = reason;
    this.field = field ?? undefined;
    this.args = args;
    this.game = game;
    /** That of `message`. */
    this.language = readerLanguage();
    this.status = status;
    this.retryAfter = retryAfter;
    /** Whether it got no answer, and can be sent again without doing anything twice. */
    this.resumable = false;
  }
}

/** @param {unknown} error @param {string} code @returns {error is Failure} */
export function refusedAs(error, code) {
  return error instanceof Failure && error.code === code;
}

/** Whether the same request may work a moment later. @param {unknown} error */
export function isTemporary(error) {
  return error instanceof Failure && (error.status === 0 || error.status === 429 || error.status >= 500);
}

/** @param {unknown} error */
export function isResumable(error) {
  return error instanceof Failure && error.resumable;
}

/** An Idempotency-Key that nobody can guess. crypto.randomUUID is missing from a page served over plain HTTP. */
export function newKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @typedef {object} Extras
 * @property {object} [body]
 * @property {string} [key] makes the request safe to send again
 * @property {string | null} [token] null for none
 * @property {boolean} [csv] answer with a Blob of CSV
 * @property {boolean} [ndjson] answer with a Blob that has a line of JSON for each item
 */

/**
 * Sends a request, and sends it again for a while if the service is busy, as it is when a whole school joins at once.
 * @param {string} method @param {string} path @param {Extras} extras @returns {Promise<any>}
 */
export async function send(method, path, extras) {
  let waited = 0;
  for (;;) {
    try {
      return await sendOnce(method, path, extras);
    } catch (error) {
      if (!(error instanceof Failure) || error.status !== 503 || !error.retryAfter) throw error;
      // Longer each time, and by chance, so that those who were refused together do not come back together.
      const pause = Math.max(1000 * error.retryAfter, waited / 3) * (1 + Math.random());
      waited += pause;
      if (waited > MOST_WAITING_MS) throw error;
      await new Promise((later) => setTimeout(later, pause));
    }
  }
}

/** What every request and stream carries. @param {string} accept @param {string | null} [token] */
export function headersOf(accept, token) {
  // At the status 401, Chromium forgets the password of a proxy in front of the service.
  const headers = new Headers({ Accept: accept, "Accept-Language": readerLanguage(), Prefer: "no-401" });
  // Authorization is left to the browser, which may need it for that password.
  if (token) headers.set("Parlour-Token", token);
  return headers;
}

/** @param {string} method @param {string} path @param {Extras} extras */
async function sendOnce(method, path, { body, key, token, csv, ndjson }) {
  const file = (csv && "text/csv") || (ndjson && "application/x-ndjson");
  const headers = headersOf(file || "application/json", token);
  if (body) headers.set("Content-Type", "application/json");
  if (key) headers.set("Idempotency-Key", key);
  const signal = file ? null : AbortSignal.timeout(PATIENCE_MS);
  const request = { method, headers, body: JSON.stringify(body), signal };
  let failure;
  try {
    const askedAt = Date.now();
    const response = await fetch(urlOf(path), { ...request, cache: "no-store" });
    learnTime(response, askedAt);
    if (response.status === 204) return null;
    if (response.ok) return await (file ? response.blob() : response.json());
    failure = new Failure(response.status, await response.json(), Number(response.headers.get("Retry-After")));
  } catch {
    failure = new Failure(0);
    failure.resumable = method === "GET" || key !== undefined;
  }
  throw failure;
}
