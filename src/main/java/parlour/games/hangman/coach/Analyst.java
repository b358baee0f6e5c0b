package parlour.games.hangman.coach;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.words.catalogue.Catalogue;

/** What advice and review both ask about a position. It remembers the costly answers, which changes none of them. */
final class Analyst {

    private static final long MAX_BYTES = 12 << 20;
    private static final int BYTES_PER_PLAN = 400;
    private static final int BYTES_PER_GUESS = 56;

    /** Smaller positions are most of all positions, and take microseconds to search again. */
    private static final int FEWEST_WORTH_KEEPING = 8;

    private final Catalogue catalogue;
    private final LetterTable letters;
    private final Lexicon lexicon;
    private final Cache<Position, Plan> plans = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(MAX_BYTES)
            .<Position, Plan>weigher((position, plan) -> bytes(position))
            .build();
    private @Nullable Trigrams trigrams;

    Analyst(Catalogue catalogue, LetterTable letters) {
        this.letters = letters;
        this.catalogue = catalogue;
        lexicon = new Lexicon(catalogue, letters);
    }

    List<Candidate> candidates(Position position) {
        return lexicon.candidates(position);
    }

    Plan plan(Position position, List<Candidate> candidates) {
        if (candidates.size() < FEWEST_WORTH_KEEPING) {
            return search(position, candidates);
        }
        // Not get(position, loader): that would hold a lock through the search, and stall unrelated positions.
        Plan plan = plans.getIfPresent(position);
        if (plan == null) {
            plan = search(position, candidates);
            plans.put(position, plan);
        }
        return plan;
    }

    LetterOdds odds(Position position) {
        return new LetterOdds(position, letters, lexicon, trigrams());
    }

    private Plan search(Position position, List<Candidate> candidates) {
        return Planner.of(position, candidates, letters).plan(Budget.at(position));
    }

    private synchronized Trigrams trigrams() {
        if (trigrams == null) {
            trigrams = new Trigrams(catalogue.words(null, null), letters);
        }
        return trigrams;
    }

    private static int bytes(Position position) {
        return BYTES_PER_PLAN
                + position.tried().stream()
                        .mapToInt(guess -> BYTES_PER_GUESS + Character.BYTES * guess.length())
                        .sum();
    }
}
