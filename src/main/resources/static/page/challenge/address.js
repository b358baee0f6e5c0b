/**
 * The address to share. A group's challenge carries the group's id too, so that one link lets a pupil into both.
 * @param {Kind} kind @param {Pick<Challenge, "id" | "group">} challenge
 */
export function addressOf({ name }, { id, group }) {
  return `/${name}/challenges/${id}${group ? `_${group}` : ""}`;
}

/** @param {string} last the last part of an address */
export function partsOf(last) {
  const [id = "", group] = last.split("_");
  return { id, group };
}
