package parlour.games.hangman.engine;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static parlour.games.hangman.engine.Notation.game;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import parlour.platform.problem.Refusal;
import parlour.rules.Move;
import parlour.rules.Status;
import parlour.testing.Property;
import parlour.words.letters.Alphabet;
import parlour.words.letters.Secret.Cell;

class HangmanPropertiesTest {

    private static final int[] TRICKY =
            "aeIiİıßẞsSσςΣñÅǅﬁ -'1ـー가か्ि\u0301\u0307\u200d".codePoints().toArray();
    private static final List<String> LANGUAGES =
            List.of("en", "tr", "az", "lt", "de", "da", "es", "el", "ar", "hi", "th", "ja", "ko");

    @Test
    void aGameOfPlainLettersGoesAsOnPaper() {
        Property.holds(300, random -> {
            String word = text(random.ints(random.nextInt(1, 13), 'a', 'i'));
            int lives = random.nextInt(1, 27);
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
        });
    }

    @Test
    void everyAcceptedSecretCanBeWonLetterByLetter() {
        Property.holds(1000, random -> {
            Hangman start = acceptedGame(random);
            Hangman game = start;
            List<Cell> cells = start.secret().cells();
            for (int i = 0; i < cells.size(); i++) {
                if (game.shown().get(i) == null) {
                    game = game.after(game.judge(cells.get(i).text()));
                }
            }

            assertThat(game.status()).isEqualTo(Status.WON);
            assertThat(game.incorrect()).isZero();
        });
    }

    @Test
    void everyAcceptedSecretCanBeWonWithTheKeysOnShow() {
        Property.holds(500, random -> {
            Hangman game = acceptedGame(random);
            assertThat(Notation.pressRightKeys(game, game.alphabet().keysFor(game.secret(), random.nextLong()))
                            .status())
                    .isEqualTo(Status.WON);
        });
    }

    @Test
    void everyAcceptedSecretCanBeWonInOneGuess() {
        Property.holds(1000, random -> {
            Hangman game = acceptedGame(random);
            assertThat(game.after(game.judge(game.secret().text())).status()).isEqualTo(Status.WON);
        });
    }

    @Test
    void aHintShowsSomethingNewAndGuessingItIsARepeat() {
        Property.holds(1000, random -> {
            Hangman game = acceptedGame(random);
            Move hint = game.hint(random);
            Hangman hinted = game.after(hint);

            assertThat(hinted.shown()).isNotEqualTo(game.shown());
            assertThat(hinted.judge(hint.text()).kind()).isEqualTo(Move.Kind.REPEAT);
        });
    }

    /** Draws secrets until the rules accept one. */
    private static Hangman acceptedGame(Random random) {
        while (true) {
            String word = text(IntStream.generate(() -> codePoint(random)).limit(random.nextInt(1, 13)));
            var alphabet = Alphabet.of(LANGUAGES.get(random.nextInt(LANGUAGES.size())), random.nextBoolean());
            try {
                return game(word, alphabet, 1);
            } catch (Refusal _) {
                // Draw another.
            }
        }
    }

    private static int codePoint(Random random) {
        return switch (random.nextInt(3)) {
            case 0 -> TRICKY[random.nextInt(TRICKY.length)];
            case 1 -> random.nextInt(0xa0, 0x3400);
            default -> random.nextInt(0xfb00, 0x20000);
        };
    }

    private static String text(IntStream codePoints) {
        return codePoints.mapToObj(Character::toString).collect(joining());
    }
}
