package parlour.games.hangman.coach;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlour.games.hangman.coach.Candidates.Answer;

/**
 * One branch-and-bound pass that plays every candidate to the end, trying the {@code width} commonest letters at each
 * turn. Its results mean nothing once the budget is spent.
 *
 * <p>It never tries a whole word. Guessing that word's letters until the first surprise costs no other word more than
 * the one miss that naming it would, and shows at least as much.
 */
final class Search {

    /** What a turn costs beyond looking at its words, so that the budget follows time for small groups too. */
    private static final int OVERHEAD = 12;

    private static final int NO_LETTER = -1;

    /** A group is exactly the candidates that agree with its first word on the letters that are used or absent. */
    private record Key(int firstWord, long unusedLetters, int lives) {}

    /** The best letter and its cost; or, if none is under the limit, no letter and a cost that none is under. */
    record Choice(int letter, long cost) {}

    private final Candidates candidates;
    private final int width;
    private final Budget budget;
    private final Map<Key, Choice> known = new HashMap<>();
    private boolean exhaustive = true;

    Search(Candidates candidates, int width, Budget budget) {
        this.candidates = candidates;
        this.width = width;
        this.budget = budget;
    }

    /** Whether the width has so far kept out no letter that might have been better. */
    boolean isExhaustive() {
        return exhaustive;
    }

    Choice choose(int[] group, long used, int lives, long limit) {
        budget.spend(group.length + OVERHEAD);
        var counts = new LetterCounts(candidates, group, used);
        int[] contenders = counts.contenders();
        int best = NO_LETTER;
        long least = Cost.UNLIMITED;
        for (int rank = 0; rank < contenders.length && !budget.isSpent(); rank++) {
            int letter = contenders[rank];
            long toBeat = Math.min(limit, least);
            long cost = counts.floor(letter, lives);
            if (cost < toBeat) {
                if (rank >= width) {
                    exhaustive = false;
                    break;
                }
                budget.spend(group.length + OVERHEAD);
                cost = cost(candidates.answers(group, letter), used | LetterSets.of(letter), lives, toBeat);
            }
            best = cost < toBeat ? letter : best;
            least = Math.min(least, cost);
        }
        return new Choice(best, least);
    }

    /** The cost of a guess with these answers. At or over the limit, it is only a lower bound. */
    long cost(List<Answer> answers, long used, int lives, long limit) {
        long cost = 0;
        for (int i = 0; i < answers.size() && cost < limit; i++) {
            Answer answer = answers.get(i);
            cost += answer.hit() ? 0 : Cost.of(0, answer.group().length);
            cost += cost(answer.group(), used, answer.hit() ? lives : lives - 1, limit - cost);
        }
        return cost;
    }

    private long cost(int[] group, long used, int lives, long limit) {
        if (lives == 0) {
            return Cost.of(group.length, 0);
        }
        if (group.length <= 1 || limit <= 0) {
            return 0;
        }
        var key = new Key(group[0], lettersIn(group) & ~used, lives);
        if (key.unusedLetters() == 0) {
            // Words that differ only in accents or capitals are all won by now.
            return 0;
        }
        Choice choice = known.get(key);
        if (choice == null || (choice.letter() == NO_LETTER && choice.cost() < limit)) {
            choice = choose(group, used, lives, limit);
            known.put(key, choice);
        }
        return choice.cost();
    }

    private long lettersIn(int[] group) {
        long present = 0;
        for (int word : group) {
            present |= candidates.lettersOf(word);
        }
        return present;
    }
}
