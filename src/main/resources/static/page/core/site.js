/** The path that the service is under, with no slash at the end: empty, or such as `/games`. */
export const BASE_PATH = location.pathname.replace(/\/[^/]*$/, "");

/** @param {string} path from the service's root, such as `/players/me` or `/#/me` */
export function urlOf(path) {
  return location.origin + BASE_PATH + path;
}
