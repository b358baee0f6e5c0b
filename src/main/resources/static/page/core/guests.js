import { recall, remember } from "./store.js";

// A guest is a player in one challenge only. Their token goes with the requests for that challenge and its rounds,
// and all others are made as before, so being a guest takes nothing else in the page away.

const MOST_GUESTS = 20;
const MOST_IDS = 200;

/** Who is a guest in this browser. @param {string} path the id of a challenge or a round, or a path that holds one */
export function guestOf(path) {
  const parts = path.split(/[^\w-]/);
  return guests().find(({ ids }) => parts.some((part) => ids.includes(part))) ?? null;
}

/** Puts another guest, or nobody, in the place of a challenge's. @param {string} id @param {Player | null} next */
export function setGuest(id, next) {
  const others = guests().filter(({ ids }) => !ids.includes(id));
  const added = next ? [{ name: next.name, token: next.token, ids: [id] }] : [];
  remember("guests", [...added, ...others].slice(0, MOST_GUESTS));
}

/** Takes a challenge's guest, if it has one here, to one of its rounds or to the next race. @param {string} from @param {string} to */
export function bringGuest(from, to) {
  const all = guests();
  const guest = all.find(({ ids }) => ids.includes(from));
  if (!guest || guest.ids.includes(to)) return;
  guest.ids = [...new Set([to, from, ...guest.ids])].slice(0, MOST_IDS);
  remember("guests", all);
}

/** @param {Guest} guest */
export function forgetGuest({ token }) {
  remember(
    "guests",
    guests().filter((other) => other.token !== token),
  );
}

function guests() {
  return recall("guests") ?? [];
}
