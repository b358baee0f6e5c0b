package parlour.games.hangman.coach;

import java.util.List;
import parlour.games.hangman.coach.Candidates.Answer;
import parlour.rules.MoveReview;

/** Holds a guess against the coach's advice, and its answer against the others that it could have had. */
record Reviewer(Analyst analyst, LetterTable letters) {

    private static final int PERFECT = 100;
    private static final int EVEN = 50;

    MoveReview review(Step step) {
        List<Candidate> candidates = analyst.candidates(step.before());
        return candidates.isEmpty() ? byOdds(step) : bySearch(step, candidates);
    }

    private MoveReview bySearch(Step step, List<Candidate> candidates) {
        Position before = step.before();
        Plan best = analyst.plan(before, candidates);
        Planner planner = Planner.of(before, candidates, letters);
        long cost =
                step.guess().equals(best.letter()) ? best.cost() : planner.cost(step.guess(), best, Budget.at(before));
        int left = analyst.candidates(step.after()).size();
        return new MoveReview(
                step.guess(),
                candidates.size(),
                left,
                best.letter(),
                skill(cost, best.cost(), candidates.size()),
                luck(planner.candidates().answers(step.guess()), step.hit(), left));
    }

    private static int skill(long cost, long bestCost, int candidates) {
        if (cost <= bestCost) {
            return PERFECT;
        }
        double chanceKept = (double) (candidates - Cost.losses(cost)) / (candidates - Cost.losses(bestCost));
        double lifeWasted = (double) Math.max(0, Cost.misses(cost) - Cost.misses(bestCost)) / candidates;
        return imperfect(chanceKept * (1 - lifeWasted));
    }

    /** Any hit beats a miss, and among hits the one that leaves fewer words, unless the word is not a candidate. */
    private static int luck(List<Answer> answers, boolean hit, int left) {
        int words = 0;
        double worse = 0;
        for (Answer answer : answers) {
            int size = answer.group().length;
            int order = Boolean.compare(hit, answer.hit());
            if (order == 0 && hit && left > 0) {
                order = Integer.compare(size, left);
            }
            words += size;
            worse += size * (1 + Integer.signum(order)) / 2.0;
        }
        return percent(worse / words);
    }

    private MoveReview byOdds(Step step) {
        LetterOdds odds = analyst.odds(step.before());
        String guess = step.guess();
        String best = odds.likeliest().orElse(null);
        if (best == null || !letters.isLetter(guess)) {
            // There are no odds for a whole word or another alphabet, so the answer is all there is to go by.
            return new MoveReview(guess, 0, 0, best, step.hit() ? PERFECT : 0, EVEN);
        }
        double chance = odds.of(guess);
        int skill = chance >= odds.of(best) ? PERFECT : imperfect(chance / odds.of(best));
        return new MoveReview(guess, 0, 0, best, skill, percent(step.hit() ? 1 - chance / 2 : (1 - chance) / 2));
    }

    private static int imperfect(double share) {
        return Math.max(0, Math.min(PERFECT - 1, percent(share)));
    }

    private static int percent(double share) {
        return (int) Math.round(PERFECT * share);
    }
}
