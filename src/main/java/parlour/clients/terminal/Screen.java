package parlour.clients.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Scanner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lines to and from the player. An empty answer means that they have left, by {@code /quit} or the end of input. */
final class Screen {

    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}&&[^\\n]]");
    private static final Pattern QUIT = Pattern.compile("(?i)/(quit|exit)");
    private static final Pattern LONG_LINE = Pattern.compile(".{80,}");

    private final Scanner in;
    private final PrintStream out;

    Screen(InputStream in, OutputStream out) {
        this.in = new Scanner(in, UTF_8);
        this.out = new PrintStream(out, true, UTF_8);
    }

    /** The text may come from any server, so nothing that a terminal would obey gets through. */
    void say(String text) {
        out.println(CONTROLS.matcher(text.stripTrailing()).replaceAll("?"));
    }

    void paragraph(String text) {
        say("\n" + text);
    }

    /** A paragraph whose long lines break between words. Boards and commands are left as they are. */
    void prose(String text) {
        paragraph(LONG_LINE.matcher(text).replaceAll(line -> Matcher.quoteReplacement(wrap(line.group()))));
    }

    /** Never breaks after a bracket, which would part a choice from its number. */
    private static String wrap(String line) {
        return line.replaceAll("(.{1,77})(?<![) ])(?: +|$)", "$1\n  ").stripTrailing();
    }

    Optional<String> ask(String prompt) {
        out.print(prompt + "> ");
        out.flush();
        if (!in.hasNextLine()) {
            out.println();
            return Optional.empty();
        }
        return Optional.of(in.nextLine().strip())
                .filter(line -> !QUIT.matcher(line).matches());
    }

    /** Asks until the answer is a choice's number, its name or the start of just one name. Enter takes the usual. */
    Optional<String> choose(String question, List<String> choices, String usual) {
        List<String> numbered = new ArrayList<>();
        choices.forEach(choice -> numbered.add((numbered.size() + 1) + ") " + choice));
        prose(question + "  " + String.join("  ", numbered));
        while (true) {
            Optional<String> answer = ask("[" + usual + "]");
            if (answer.isEmpty()) {
                return answer;
            }
            String typed = answer.get().isEmpty() ? usual : answer.get().toLowerCase(Locale.ROOT);
            List<String> meant = choices.stream()
                    .filter(choice -> choice.startsWith(typed) || typed.equals("" + (choices.indexOf(choice) + 1)))
                    .toList();
            if (meant.size() == 1) {
                return Optional.of(meant.get(0));
            }
            say("Type a number from 1 to " + choices.size() + ", or one of: " + String.join(", ", choices) + ".");
        }
    }
}
