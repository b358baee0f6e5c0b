package parlour.clients.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
@Timeout(120)
class ParlourGuessesApiTest {
    private static final Pattern QUESTION = Pattern.compile("(?:clue for |Where is '|Is it ')(\\w+)('\\?)?> $");

    @Test
    void aCodeIsFoundAfterBadCluesAreRefusedAndASlipIsMended() {
        String screen =
                play(guess -> clue("3632", guess), "mastermind", "you", "medium", "what?", "3 1", "0", "0", "0", "0");

        assertThat(screen)
                .containsSubsequence(
                        "1. The clue for",
                        "Think of a code",
                        "No guess on this board",
                        "No code fits",
                        "answer to change",
                        "It is 3632!");
    }

    @Test
    void aWordIsFoundAfterAnEarlierAnswerIsChanged() {
        String screen = play(
                guess -> places("garden", guess), "hangman", "you", "easy", "six", "6", "7", "1 2 3", "3", "/mend 1");

        assertThat(screen)
                .containsSubsequence(
                        "from 1 to 30",
                        "1. _ _ _ _ _ _",
                        "from 1 to 6",
                        "Place 3 cannot hold both",
                        "1. _ _ _ _ _ _",
                        "It is 'garden'!");
    }

    @Test
    void parlourLosesWithItsLastLife() {
        assertThat(play(_ -> "No", "hangman", "you", "medium", "5"))
                .contains("6. _", "You win!")
                .doesNotContain("7. _");
    }

    private static String clue(String code, String guess) {
        Api api = Api.anonymous();
        String clue = api.guess(api.newGame("mastermind", Map.of("code", code)), guess)
                .path("clue");
        return clue.isEmpty() ? "0" : clue;
    }

    private static String places(String word, String guess) {
        String places = IntStream.range(0, word.length())
                .filter(i -> word.substring(i, i + 1).equals(guess))
                .mapToObj(i -> String.valueOf(i + 1))
                .collect(joining(", "));
        return word.equals(guess) ? "y" : places.isEmpty() ? "n" : places;
    }

    /** Types these lines first, and then the truth. Asked which answer to change, it goes through them in order. */
    private static String play(UnaryOperator<String> truth, String... first) {
        var screen = new ByteArrayOutputStream();
        var lines = new ArrayDeque<>(List.of(first));
        var keyboard = new InputStream() {
            int mended;

            @Override
            public int read(byte[] target, int offset, int length) {
                String shown = screen.toString(UTF_8);
                Matcher question = QUESTION.matcher(shown);
                String line = shown.endsWith("change> ")
                        ? String.valueOf(++mended)
                        : Objects.requireNonNullElseGet(
                                mended > 0 ? null : lines.poll(),
                                () -> question.find() ? truth.apply(question.group(1)) : "/quit");
                byte[] typed = (line + "\n").getBytes(UTF_8);
                System.arraycopy(typed, 0, target, offset, typed.length);
                return typed.length;
            }

            @Override
            public int read() {
                throw new UnsupportedOperationException("It is read a line at a time");
            }
        };
        Terminal.play(List.of("--language=en", RunningParlour.parlour().url()), null, null, keyboard, screen);
        return screen.toString(UTF_8);
    }
}
