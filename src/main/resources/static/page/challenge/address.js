/**
 * The address to share. A group's challenge carries the group's id too, so that one link lets a pupil into both.
 * @param {Kind} kind @param {Pick<Challenge, "id" | "group">} challenge
 */
export function addressOf({ name }, { id, group }) {
  return `/${name}/challenges/${joined(id, group)}`;
}

/** The screen of a race, which for its host is not that of its results. @param {Kind} kind @param {Pick<Challenge, "id" | "group">} race */
export function raceAddress({ name }, { id, group }) {
  return `/${name}/races/${joined(id, group)}`;
}

/** Where a challenge is set, from a saved list or for a group. @param {Kind} kind @param {{list?: string, group?: string}} start */
export function setterAddress({ name }, { list = "", group }) {
  return `/challenges/${name}/${joined(list, group)}`.replace(/\/$/, "");
}

/** @param {string} last the last part of an address */
export function partsOf(last) {
  const [id = "", group] = last.split("_");
  return { id, group };
}

/** @param {string} id @param {string | null} [group] */
function joined(id, group) {
  return group ? `${id}_${group}` : id;
}
