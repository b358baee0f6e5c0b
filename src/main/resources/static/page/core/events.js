import { get, tokenFor } from "./api.js";
import { headersOf, isTemporary } from "./http.js";
import { onLanguageChange } from "./language.js";
import { urlOf } from "./site.js";
import { rest } from "./time.js";

/** The first event is sent at once, and each is sent whole. One that takes longer than this is being held on the way. */
const DELIVERY_MS = 2500;
/** Between events, the service sends a heartbeat every 3 s. */
const SILENCE_MS = 7000;
const BETWEEN_ASKS_MS = 1500;
const ASKS_AFTER_SILENCE = 40;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 4000;

/**
 * Follows what is at a path through its `/events`, until the signal fires. Each event is the whole of it, so after a
 * break the first one mends everything. Where a proxy holds the stream back, as school filters do, it asks for the
 * path again and again instead, and tries the stream about once a minute.
 * @template T
 * @param {string} path its query, if any, goes to the stream too
 * @param {object} listener
 * @param {(state: T) => void} listener.event
 * @param {(isLive: boolean) => void} listener.connected
 * @param {(error: unknown) => void} listener.refused the last that is heard
 * @param {AbortSignal} signal
 */
export async function follow(path, { event, connected, refused }, signal) {
  let pause = FIRST_PAUSE_MS;
  let asks = 0;
  let heard = "";

  /** @param {T} state */
  function hear(state) {
    const text = JSON.stringify(state);
    if (signal.aborted || text === heard) return;
    heard = text;
    pause = FIRST_PAUSE_MS;
    connected(true);
    event(state);
  }

  while (!signal.aborted) {
    try {
      if (document.hidden) {
        // A browser has six connections to a host for all its tabs, so a hidden tab must not keep one.
        await new Promise((shown) => document.addEventListener("visibilitychange", shown, { once: true, signal }));
      } else if (asks > 0) {
        asks--;
        hear(await get(path));
        await rest(BETWEEN_ASKS_MS);
      } else {
        heard = "";
        const wasSilent = await listen(path, hear, signal);
        // Why a stream has ended, an ordinary request tells: it throws the reason, and deals with a dead token.
        asks = wasSilent ? ASKS_AFTER_SILENCE : 1;
        if (!wasSilent) await rest(pause);
      }
    } catch (error) {
      if (signal.aborted) return;
      if (!isTemporary(error)) return refused(error);
      heard = "";
      connected(false);
      pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
      if (asks > 0) await rest(pause);
    }
  }
}

/**
 * Hands on the events of one connection, and tells whether silence was what ended it. EventSource would not do: it
 * cannot send a token, and shows no heartbeat.
 * @param {string} path @param {(state: any) => void} hear @param {AbortSignal} left
 */
async function listen(path, hear, left) {
  const [hangUp, silence] = [new AbortController(), new AbortController()];
  const signal = AbortSignal.any([left, hangUp.signal, silence.signal]);
  document.addEventListener("visibilitychange", () => hangUp.abort(), { signal });
  onLanguageChange(() => hangUp.abort(), signal);
  let patience = setTimeout(() => silence.abort(), DELIVERY_MS);
  try {
    const request = { headers: headersOf("text/event-stream", tokenFor(path)), signal };
    const url = urlOf(path.replace(/\?|$/, "/events$&"));
    const response = await fetch(url, { ...request, cache: "no-store" }).catch(() => null);
    const reader = response?.ok && response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let partial = "";
    while (reader) {
      const { value } = await reader.read().catch(() => ({ value: undefined }));
      if (value === undefined) break;
      const lines = (partial + value).split("\n");
      partial = lines.pop() ?? "";
      clearTimeout(patience);
      patience = setTimeout(() => silence.abort(), partial ? DELIVERY_MS : SILENCE_MS);
      for (const line of lines) if (line.startsWith("data:")) hear(JSON.parse(line.slice("data:".length)));
    }
    return silence.signal.aborted;
  } finally {
    clearTimeout(patience);
    hangUp.abort();
  }
}
