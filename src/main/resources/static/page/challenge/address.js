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

/**
 * Where a challenge is set: from a saved list, for a group, or as a race.
 * @param {Kind} kind @param {{list?: string, group?: string, race?: boolean}} start
 */
export function setterAddress({ name }, { list, group, race }) {
  return `/challenges/${name}/${joined(list, group, race ? "race" : null)}`.replace(/\/$/, "");
}

/** @param {string} last the last part of an address */
export function partsOf(last) {
  const [id = "", group, race] = last.split("_");
  return { id, group: group || undefined, race: Boolean(race) };
}

/** @param {(string | null | undefined)[]} parts */
function joined(...parts) {
  return parts.join("_").replace(/_+$/, "");
}
