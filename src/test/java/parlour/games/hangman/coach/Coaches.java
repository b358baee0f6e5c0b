package parlour.games.hangman.coach;

import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import parlour.rules.Difficulty;
import parlour.words.catalogue.Catalogue;
import parlour.words.catalogue.Word;
import parlour.words.letters.Alphabet;

final class Coaches {

    static final Catalogue CATALOGUE = Catalogue.load("en");
    static final Alphabet ENGLISH = Alphabet.of("en", false);
    static final LetterTable LETTERS = new LetterTable(ENGLISH, List.of());

    private Coaches() {}

    static HangmanCoach english() {
        return new HangmanCoach(CATALOGUE, ENGLISH);
    }

    static Candidates candidates(List<String> words) {
        return new Candidates(
                words.stream().map(word -> Candidate.of(word, LETTERS)).toList(), LETTERS);
    }

    static HangmanCoach knowing(String words) {
        return knowing(words, ENGLISH);
    }

    static HangmanCoach knowing(String words, Alphabet alphabet) {
        Catalogue catalogue = mock();
        when(catalogue.words(any(), any()))
                .thenReturn(Stream.of(words.split(" "))
                        .map(word -> new Word(word, Difficulty.MEDIUM, null, null, null))
                        .toList());
        return new HangmanCoach(catalogue, alphabet);
    }

    static Position position(String pattern, String tried, int lives) {
        return new Position(WordSource.UNKNOWN, pattern, tried.isEmpty() ? Set.of() : Set.of(tried.split(" ")), lives);
    }
}
