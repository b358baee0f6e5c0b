package parlour.games.hangman.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.games.hangman.engine.Notation.game;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import parlour.platform.problem.Refusal;
import parlour.rules.Move;
import parlour.rules.Status;
import parlour.words.letters.Alphabet;
import parlour.words.letters.Secret.Cell;

class HangmanPropertiesTest {

    @Property(seed = "1", tries = 300)
    void aGameOfPlainLettersGoesAsOnPaper(
            @ForAll @CharRange(from = 'a', to = 'h') @StringLength(min = 1, max = 12) String word,
            @ForAll @IntRange(min = 1, max = 26) int lives,
            @ForAll long seed) {
        var random = new Random(seed);
        Hangman game = game(word, lives);
        Set<Character> tried = new HashSet<>();
        String hidden = word;
        int wrong = 0;
        while (!hidden.isEmpty() && wrong < lives) {
            assertThat(game.status()).isEqualTo(Status.PLAYING);
            char letter = (char) ('a' + random.nextInt(26));
            wrong += tried.add(letter) && word.indexOf(letter) < 0 ? 1 : 0;
            hidden = hidden.replace(String.valueOf(letter), "");
            game = game.after(game.judge(String.valueOf(letter)));
            assertThat(game.incorrect()).isEqualTo(wrong);
        }

        assertThat(game.status()).isEqualTo(hidden.isEmpty() ? Status.WON : Status.LOST);
        assertThat(game.guesses()).hasSameSizeAs(tried);
    }

    @Property(seed = "2", tries = 1000)
    void everyAcceptedSecretCanBeWonLetterByLetter(@ForAll("acceptedGames") Hangman start) {
        Hangman game = start;
        List<Cell> cells = start.secret().cells();
        for (int i = 0; i < cells.size(); i++) {
            if (game.shown().get(i) == null) {
                game = game.after(game.judge(cells.get(i).text()));
            }
        }

        assertThat(game.status()).isEqualTo(Status.WON);
        assertThat(game.incorrect()).isZero();
    }

    @Property(seed = "5", tries = 500)
    void everyAcceptedSecretCanBeWonWithTheKeysOnShow(@ForAll("acceptedGames") Hangman game, @ForAll long seed) {
        assertThat(Notation.pressRightKeys(game, game.alphabet().keysFor(game.secret(), seed))
                        .status())
                .isEqualTo(Status.WON);
    }

    @Property(seed = "3", tries = 1000)
    void everyAcceptedSecretCanBeWonInOneGuess(@ForAll("acceptedGames") Hangman game) {
        assertThat(game.after(game.judge(game.secret().text())).status()).isEqualTo(Status.WON);
    }

    @Property(seed = "4", tries = 1000)
    void aHintShowsSomethingNewAndGuessingItIsARepeat(@ForAll("acceptedGames") Hangman game, @ForAll long seed) {
        Move hint = game.hint(new Random(seed));
        Hangman hinted = game.after(hint);

        assertThat(hinted.shown()).isNotEqualTo(game.shown());
        assertThat(hinted.judge(hint.text()).kind()).isEqualTo(Move.Kind.REPEAT);
    }

    @Provide
    Arbitrary<Hangman> acceptedGames() {
        Arbitrary<Integer> codePoints = Arbitraries.oneOf(
                Arbitraries.of("aeIiİıßẞsSσςΣñÅǅﬁ -'1ـー가か्ि\u0301\u0307\u200d"
                        .codePoints()
                        .boxed()
                        .toList()),
                Arbitraries.integers().between(0xa0, 0x33ff),
                Arbitraries.integers().between(0xfb00, 0x1ffff));
        Arbitrary<Alphabet> alphabets = Combinators.combine(
                        Arbitraries.of("en", "tr", "az", "lt", "de", "da", "es", "el", "ar", "hi", "th", "ja", "ko"),
                        Arbitraries.of(true, false))
                .as(Alphabet::of);
        return Combinators.combine(codePoints.list().ofMinSize(1).ofMaxSize(12), alphabets)
                .as((word, alphabet) -> game(
                        String.join("", word.stream().map(Character::toString).toList()), alphabet, 1))
                .ignoreException(Refusal.class);
    }
}
