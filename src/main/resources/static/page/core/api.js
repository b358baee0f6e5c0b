import { currentPlayer, setPlayer } from "./session.js";

const PATIENCE_MS = 20_000;

/** A request that the service refused, or that got no answer. */
export class Failure extends Error {
  /** @param {number} status 0 with no answer @param {{code?: string, detail: string, game?: Game}} problem */
  constructor(status, { code, detail, game }) {
    super(detail);
    this.code = code;
    this.game = game;
    this.temporary = status === 0 || status === 429 || status >= 500;
  }
}

/** @param {unknown} error @param {string} code @returns {error is Failure} */
export function refusedAs(error, code) {
  return error instanceof Failure && error.code === code;
}

/**
 * @typedef {object} Extras
 * @property {object} [body]
 * @property {string} [key] makes a move safe to send again
 * @property {string | null} [token] instead of the current player's; null for none
 * @property {boolean} [csv] answer with a Blob of CSV
 */

/** @param {string} method @param {string} path @param {Extras} [extras] @returns {Promise<any>} */
export async function request(method, path, { body, key, token = currentPlayer()?.token, csv } = {}) {
  const headers = new Headers({ Accept: csv ? "text/csv" : "application/json" });
  if (body) headers.set("Content-Type", "application/json");
  if (key) headers.set("Idempotency-Key", key);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const signal = csv ? null : AbortSignal.timeout(PATIENCE_MS);
  let failure;
  try {
    const response = await fetch(path, { method, headers, body: JSON.stringify(body), cache: "no-store", signal });
    if (response.status === 204) return null;
    if (response.ok) return await (csv ? response.blob() : response.json());
    failure = new Failure(response.status, await response.json());
  } catch {
    failure = new Failure(0, { detail: "Parlour did not answer. Check your connection and try again." });
  }
  if (failure.code === "unauthorized" && token && token === currentPlayer()?.token) {
    setPlayer(null);
    throw new Failure(401, { detail: "Your token no longer works, so you have been signed out." });
  }
  throw failure;
}

/** @param {string} path */
export function get(path) {
  return request("GET", path);
}

/** @param {string} path @param {object} [body] */
export function post(path, body) {
  return request("POST", path, { body });
}
