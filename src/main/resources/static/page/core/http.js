import { readerLanguage } from "./language.js";
import { urlOf } from "./site.js";

const PATIENCE_MS = 20_000;

/** A request that the service refused, or that got no answer. */
export class Failure extends Error {
  /** @param {number} status 0 with no answer @param {Problem} [problem] */
  constructor(status, { code, reason, field, args = {}, detail, game } = {}) {
    super(detail);
    this.code = code;
    this.reason = reason;
    this.field = field ?? undefined;
    this.args = args;
    this.game = game;
    this.status = status;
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

/** @param {string} method @param {string} path @param {Extras} extras @returns {Promise<any>} */
export async function send(method, path, { body, key, token, csv, ndjson }) {
  const file = (csv && "text/csv") || (ndjson && "application/x-ndjson");
  const headers = new Headers({ Accept: file || "application/json", "Accept-Language": readerLanguage() });
  if (body) headers.set("Content-Type", "application/json");
  if (key) headers.set("Idempotency-Key", key);
  // Authorization is left to the browser, which may need it for a proxy's password.
  if (token) headers.set("Parlour-Token", token);
  const signal = file ? null : AbortSignal.timeout(PATIENCE_MS);
  const request = { method, headers, body: JSON.stringify(body), signal };
  let failure;
  try {
    const response = await fetch(urlOf(path), { ...request, cache: "no-store" });
    if (response.status === 204) return null;
    if (response.ok) return await (file ? response.blob() : response.json());
    failure = new Failure(response.status, await response.json());
  } catch {
    failure = new Failure(0);
  }
  throw failure;
}
