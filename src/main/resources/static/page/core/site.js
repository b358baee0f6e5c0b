/** The path that the service is under, with no slash at the end: empty, or such as `/games`. */
export const BASE_PATH = location.pathname.replace(/\/[^/]*$/, "");

/** Whether the page was opened by a name that means another machine on every other device. */
export const OPENED_LOCALLY = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

/** @type {string | null} */
let publicOrigin = OPENED_LOCALLY ? null : location.origin;

/** @param {string} path from the service's root, such as `/players/me` or `/#/me` */
export function urlOf(path) {
  return location.origin + BASE_PATH + path;
}

/** The same for another device, if any can reach the service. @param {string} path */
export function publicUrlOf(path) {
  return (publicOrigin ?? location.origin) + BASE_PATH + path;
}

export function isReachable() {
  return publicOrigin !== null;
}

/** Asks the service, if it is on this computer, what others on the network call it. */
export async function findPublicOrigin() {
  if (!OPENED_LOCALLY) return;
  const answer = await fetch(urlOf("/page/network")).catch(() => null);
  if (answer?.status === 200) publicOrigin = (await answer.json()).origin;
}
