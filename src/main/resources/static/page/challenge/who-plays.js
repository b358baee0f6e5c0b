import { get } from "../core/api.js";
import { t } from "../core/text.js";
import { menu } from "../ui/fields.js";

/**
 * The choice between anyone and a group that the player hosts. A teacher with one class means that class.
 * @param {Player | null} player @param {string} [group] whose page they have come from
 */
export async function whoPlays(player, group) {
  if (!player || player.group) return null;
  /** @type {Page<Group>} */
  const { items } = await get("/groups");
  // It may be beyond the first page.
  if (group && !items.some(({ id }) => id === group)) items.push(await get(`/groups/${group}`));
  const choices = [
    { value: "", label: t("new.anyone") },
    ...items.map(({ id, title }) => ({ value: id, label: title })),
  ];
  return items.length > 0 && menu(t("new.who"), "group", choices, group ?? (items.length === 1 && items[0]?.id));
}
