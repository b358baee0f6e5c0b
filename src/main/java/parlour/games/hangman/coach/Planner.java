package parlour.games.hangman.coach;

import java.util.List;
import java.util.Optional;
import parlour.games.hangman.coach.Candidates.Answer;
import parlour.games.hangman.coach.Search.Choice;

/** Runs ever wider searches of one position until one is exhaustive or the budget is spent. */
record Planner(Candidates candidates, long used, int lives) {

    /** Past four letters a turn, a wider search rarely finds more, so what is left goes to a proof. */
    private static final List<Integer> WIDTHS = List.of(2, 3, 4, LetterTable.MOST);

    static Planner of(Position position, List<Candidate> candidates, LetterTable letters) {
        return new Planner(new Candidates(candidates, letters), position.usedLetters(letters), position.lives());
    }

    Plan plan(Budget budget) {
        Plan plan = pass(1, Cost.UNLIMITED, Budget.unlimited()).orElseThrow();
        for (int width : WIDTHS) {
            if (plan.proven()) {
                break;
            }
            Optional<Plan> wider = pass(width, plan.cost() + 1, budget);
            if (wider.isEmpty()) {
                break;
            }
            plan = wider.get();
        }
        return plan;
    }

    /** The cost of making any guess and playing on well, searched as widely as the plan that it is held against. */
    long cost(String guess, Plan plan, Budget budget) {
        List<Answer> answers = candidates.answers(guess);
        LetterTable letters = candidates.alphabet();
        long usedAfter = letters.isLetter(guess) ? used | letters.in(guess) : used;
        long cost = new Search(candidates, 1, Budget.unlimited()).cost(answers, usedAfter, lives, Cost.UNLIMITED);
        for (int width : WIDTHS) {
            if (cost <= plan.cost() || (width > plan.width() && !plan.proven())) {
                break;
            }
            long wider = new Search(candidates, width, budget).cost(answers, usedAfter, lives, cost);
            if (budget.isSpent()) {
                break;
            }
            cost = Math.min(cost, wider);
        }
        return cost;
    }

    /** Empty if the budget runs out. */
    private Optional<Plan> pass(int width, long limit, Budget budget) {
        var search = new Search(candidates, width, budget);
        Choice choice = search.choose(candidates.all(), used, lives, limit);
        return budget.isSpent()
                ? Optional.empty()
                : Optional.of(new Plan(
                        candidates.alphabet().text(choice.letter()), choice.cost(), width, search.isExhaustive()));
    }
}
