package parlour.hangman.coach;

import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.util.Set;
import java.util.stream.Stream;
import parlour.hangman.words.Catalogue;
import parlour.hangman.words.Word;
import parlour.rules.Difficulty;

final class Coaches {

    static final Catalogue CATALOGUE = Catalogue.load();

    private Coaches() {}

    static HangmanCoach knowing(String words) {
        Catalogue catalogue = mock();
        when(catalogue.words(any(), any()))
                .thenReturn(Stream.of(words.split(" "))
                        .map(word -> new Word(word, Difficulty.MEDIUM, null, ""))
                        .toList());
        return new HangmanCoach(catalogue);
    }

    static Position position(String pattern, String tried, int lives) {
        return new Position(null, null, pattern, tried.isEmpty() ? Set.of() : Set.of(tried.split(" ")), lives);
    }
}
