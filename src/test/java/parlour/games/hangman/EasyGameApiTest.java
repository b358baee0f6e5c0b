package parlour.games.hangman;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Json.assertFields;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.people.account.Play;
import parlour.rules.Difficulty;
import parlour.rules.kind.Chance;
import parlour.testing.Api;
import parlour.testing.RunningParlour;
import parlour.words.catalogue.Catalogue;
import parlour.words.catalogue.Word;

@ExtendWith(RunningParlour.class)
class EasyGameApiTest {

    private final Api player = Api.newPlayer();

    @ParameterizedTest
    @CsvSource({"en", "es", "fr", "de"})
    void itShowsItsWordsCategoryFromTheStartAndTheCoachKnowsThat(String language) {
        Catalogue catalogue = Catalogue.load(language);
        Word word = withCategory(catalogue);
        String game = player.newGame(
                "hangman", Map.of("difficulty", "easy", "language", language, "seed", seedFor(word, catalogue)));

        assertFields(player.get(game), "category: '%s', categoryChosen: false".formatted(word.category()));
        assertThat(player.post(game + "/advice").<Integer>path("candidates"))
                .isEqualTo((int) catalogue.words(Difficulty.EASY, word.category()).stream()
                        .filter(other -> other.text().length() == word.text().length())
                        .count());
    }

    @Test
    void aCategoryThatIsGivenCostsNoPointsAndOneThatIsChosenCostsHalf() {
        String given = Stream.generate(() -> player.newGame("hangman", Map.of("difficulty", "easy")))
                .limit(200)
                .filter(game -> player.get(game).path("category") != null)
                .findFirst()
                .orElseThrow();
        String chosen = player.newGame("hangman", Map.of("difficulty", "easy", "category", "animals"));

        assertFields(player.guess(given, Play.secret(player, given)), "ranked: true, points: 12");
        assertFields(
                player.guess(chosen, Play.secret(player, chosen)), "ranked: true, points: 6, categoryChosen: true");
    }

    @Test
    void noOtherGameIsGivenOne() {
        for (int seed = 0; seed < 20; seed++) {
            assertFields(player.post("/hangman", Map.of("seed", "" + seed)), "category: null, categoryName: null");
        }
        assertFields(player.post("/hangman", Map.of("difficulty", "easy", "word", "elephant")), "category: null");
    }

    private static Word withCategory(Catalogue catalogue) {
        return catalogue.words(Difficulty.EASY, null).stream()
                .filter(word -> word.category() != null)
                .findFirst()
                .orElseThrow();
    }

    private static String seedFor(Word word, Catalogue catalogue) {
        List<Word> easy = catalogue.words(Difficulty.EASY, null);
        return IntStream.range(0, 1_000_000)
                .mapToObj(Integer::toString)
                .filter(seed -> easy.get(Chance.from(seed).nextInt(easy.size())).equals(word))
                .findFirst()
                .orElseThrow();
    }
}
