import { get } from "./api.js";
import { headersOf, isTemporary } from "./http.js";
import { onLanguageChange, readerLanguage } from "./language.js";
import { currentPlayer } from "./session.js";
import { urlOf } from "./site.js";

/** The service sends a heartbeat every 10 s, so a stream that is silent for this long has died on the way. */
const SILENCE_MS = 25_000;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 8000;

/**
 * Follows what is at a path through its `/events`, until the signal fires. Each event is the whole of it, so after a
 * break the first one mends everything. EventSource would not do, because it cannot send a token.
 * @template T
 * @param {string} path
 * @param {object} listener
 * @param {(state: T) => void} listener.event
 * @param {(isLive: boolean) => void} listener.connected
 * @param {(error: unknown) => void} listener.refused the last that is heard
 * @param {AbortSignal} signal
 */
export async function follow(path, { event, connected, refused }, signal) {
  let pause = FIRST_PAUSE_MS;
  while (!signal.aborted) {
    // A browser has six connections to a host for all its tabs, so a hidden tab must not keep one.
    if (document.hidden) {
      await new Promise((shown) => document.addEventListener("visibilitychange", shown, { once: true, signal }));
      continue;
    }
    const language = readerLanguage();
    try {
      for await (const state of eventsOf(path, signal)) {
        if (signal.aborted) return;
        pause = FIRST_PAUSE_MS;
        connected(true);
        event(state);
      }
    } catch (error) {
      if (!isTemporary(error)) return signal.aborted || refused(error);
    }
    if (!signal.aborted && !document.hidden && language === readerLanguage()) {
      connected(false);
      // By chance, so that a class does not come back in the same instant after a restart.
      await new Promise((later) => setTimeout(later, pause * (0.5 + Math.random())));
      pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
    }
  }
}

/** The events of one connection, until it ends or breaks. @param {string} path @param {AbortSignal} left */
async function* eventsOf(path, left) {
  const hangUp = new AbortController();
  const signal = AbortSignal.any([left, hangUp.signal]);
  document.addEventListener("visibilitychange", () => hangUp.abort(), { signal });
  onLanguageChange(() => hangUp.abort(), signal);
  let silence = setTimeout(() => hangUp.abort(), SILENCE_MS);
  try {
    const headers = headersOf("text/event-stream", currentPlayer()?.token);
    const response = await fetch(urlOf(`${path}/events`), { headers, signal, cache: "no-store" }).catch(() => null);
    if (!response?.body) return;
    if (!response.ok) {
      // An ordinary request throws the reason, and deals with a token that has ended.
      await get(path);
      return;
    }
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let partial = "";
    for (;;) {
      const { value } = await reader.read().catch(() => ({ value: undefined }));
      if (value === undefined) return;
      clearTimeout(silence);
      silence = setTimeout(() => hangUp.abort(), SILENCE_MS);
      const lines = (partial + value).split("\n");
      partial = lines.pop() ?? "";
      yield* lines.filter((line) => line.startsWith("data:")).map((line) => JSON.parse(line.slice("data:".length)));
    }
  } finally {
    clearTimeout(silence);
    hangUp.abort();
  }
}
