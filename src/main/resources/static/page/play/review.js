import { get } from "../core/api.js";
import { t } from "../core/text.js";
import { h } from "../ui/dom.js";
import { served } from "../ui/served.js";
import { bar, table } from "../ui/table.js";

/** The coach's verdict on each guess of a finished game. @param {Kind} kind @param {string} id */
export async function review(kind, id) {
  const path = `/${kind.name}/${id}`;
  const getReview = () => get(`${path}/review`);
  /** @type {[Review, {items: PastMove[]}]} */
  const [verdict, log] = await Promise.all([getReview(), get(`${path}/moves`)]);
  const { listed, moves } = verdict;
  const headings = listed
    ? [t("review.guess"), t("review.left"), t("review.best"), t("review.skill"), t("review.luck")]
    : [t("review.guess"), t("review.coach")];
  const rows = withHints(moves, log.items).map((step) => {
    const cells = "hint" in step ? [kind.guess(step.hint), t("review.hint")] : marks(kind, step, listed);
    return { style: "hint" in step && "coach", cells: headings.map((_, column) => cells[column]) };
  });
  const legend = t("review.legend", { kind: kind.name });
  return h(
    "section",
    { class: "card review", tabindex: -1 },
    h("h2", {}, t("review.title")),
    served(h("p"), verdict, getReview, ({ summary }) => summary),
    moves.length > 0 && [table(t("review.caption"), headings, rows), listed && h("small", {}, legend)],
  );
}

/** @param {Kind} kind @param {MoveReview} move @param {boolean} listed */
function marks(kind, { guess, best, candidatesBefore, candidatesAfter, skill, luck }, listed) {
  const coachs = best === null ? "–" : kind.guess(best);
  if (!listed) return [kind.guess(guess), guess === best ? t("review.yours") : coachs];
  return [
    kind.guess(guess),
    t("review.narrowed", { before: candidatesBefore, after: candidatesAfter }),
    skill === 100 ? t("review.yours") : coachs,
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
