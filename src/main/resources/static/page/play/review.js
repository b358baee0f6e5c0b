import { get } from "../core/api.js";
import { h } from "../ui/dom.js";
import { bar, table } from "../ui/table.js";

/** The coach's verdict on each guess of a finished game. @param {Kind} kind @param {string} id */
export async function review(kind, id) {
  const path = `/${kind.name}/${id}`;
  /** @type {[Review, {items: PastMove[]}]} */
  const [{ summary, listed, moves }, log] = await Promise.all([get(`${path}/review`), get(`${path}/moves`)]);
  const headings = listed ? ["Guess", "Left", "Best", "Skill", "Luck"] : ["Guess", "The coach’s guess"];
  const rows = withHints(moves, log.items).map((step) => {
    const cells = "hint" in step ? [kind.guess(step.hint), "a hint"] : marks(kind, step, listed);
    return { style: "hint" in step && "coach", cells: headings.map((_, column) => cells[column]) };
  });
  const legend = `Left counts the ${kind.secret}s that still fitted. Skill is 100 for a best guess; luck is how kind the answer was.`;
  return h(
    "section",
    { class: "card review", tabindex: -1 },
    h("h2", {}, "The coach’s review"),
    h("p", {}, summary),
    moves.length > 0 && [table("Each move", headings, rows), listed && h("small", {}, legend)],
  );
}

/** @param {Kind} kind @param {MoveReview} move @param {boolean} listed */
function marks(kind, { guess, best, candidatesBefore, candidatesAfter, skill, luck }, listed) {
  if (!listed) return [kind.guess(guess), guess === best ? "✓ yours" : kind.guess(best)];
  return [
    kind.guess(guess),
    `${candidatesBefore.toLocaleString("en")} →\u00a0${candidatesAfter.toLocaleString("en")}`,
    skill === 100 ? "✓ yours" : kind.guess(best),
    bar(skill, 100),
    bar(luck, 100),
  ];
}

/**
 * The reviewed guesses with the hints between them, which also narrowed the search. The log may hold repeated
 * guesses too, and those have no review.
 * @param {MoveReview[]} guesses @param {PastMove[]} log @returns {(MoveReview | {hint: string})[]}
 */
function withHints(guesses, log) {
  const rest = [...guesses];
  /** @param {PastMove} move @returns {(MoveReview | {hint: string})[]} */
  const stepsOf = ({ type, value }) => {
    if (type === "hint") return [{ hint: value ?? "" }];
    return value === rest[0]?.guess ? rest.splice(0, 1) : [];
  };
  return log.flatMap(stepsOf).concat(rest);
}
