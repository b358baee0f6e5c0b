package parlour.games.hangman.coach;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import parlour.words.catalogue.Catalogue;

/** Guesses the letter found in the most candidates, the first in the alphabet among equals. */
final class Baseline implements Function<Position, String> {

    private final Lexicon lexicon;
    private final Map<Position, String> guesses = new HashMap<>();

    Baseline(Catalogue catalogue) {
        lexicon = new Lexicon(catalogue, Coaches.LETTERS);
    }

    @Override
    public String apply(Position position) {
        return guesses.computeIfAbsent(position, this::commonest);
    }

    private String commonest(Position position) {
        List<String> candidates =
                lexicon.candidates(position).stream().map(Candidate::cells).toList();
        String best = "";
        long most = 0;
        for (int number = 0; number < Coaches.LETTERS.count(); number++) {
            String letter = Coaches.LETTERS.text(number);
            long count =
                    candidates.stream().filter(word -> word.contains(letter)).count();
            if (count > most && !position.tried().contains(letter)) {
                best = letter;
                most = count;
            }
        }
        return best;
    }
}
