import { get } from "../core/api.js";
import { WORDING } from "../core/kinds.js";
import { h } from "../ui/dom.js";
import { bar, table } from "../ui/table.js";
import { pegs } from "./pegs.js";

/** The coach's verdict on each guess of a finished game. @param {Kind} kind @param {string} id */
export async function review(kind, id) {
  /** @type {Review} */
  const { summary, moves } = await get(`/${kind}/${id}/review`);
  const shown = kind === "mastermind" ? pegs : (/** @type {string} */ text) => h("bdi", { class: "letter" }, text);
  const rows = moves.map((move) => ({
    cells: [
      shown(move.guess),
      `${move.candidatesBefore.toLocaleString("en")} →\u00a0${move.candidatesAfter.toLocaleString("en")}`,
      move.skill === 100 ? "✓ yours" : shown(move.best),
      bar(move.skill, 100),
      bar(move.luck, 100),
    ],
  }));
  const { secret } = WORDING[kind];
  return h(
    "section",
    { class: "card review", tabindex: -1 },
    h("h2", {}, "The coach’s review"),
    h("p", {}, summary),
    moves.length > 0 && [
      table("Each guess", ["Guess", "Left", "Best", "Skill", "Luck"], rows),
      h(
        "small",
        {},
        `Left counts the ${secret}s that still fitted. Skill is 100 for a best guess; luck is how kind the answer was.`,
      ),
    ],
  );
}
