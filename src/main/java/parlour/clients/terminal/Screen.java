package parlour.clients.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.stream.Collectors.joining;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Scanner;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import parlour.platform.text.OneOf;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;

/** Lines to and from the player. An empty answer means that they have left, by {@code /quit} or the end of input. */
final class Screen {

    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}&&[^\\n]]");
    private static final Pattern QUIT = Pattern.compile("(?i)/(quit|exit)");
    private static final Pattern LONG_LINE = Pattern.compile(".{80,}");

    private final Scanner in;
    private final PrintStream out;
    private final Phrasebook book;
    private @Nullable CompletableFuture<Optional<String>> nextLine;

    Screen(InputStream in, OutputStream out, Phrasebook book) {
        this.in = new Scanner(in, UTF_8);
        this.out = new PrintStream(out, true, UTF_8);
        this.book = book;
    }

    /** Text that the service has worded already. */
    static Sentence verbatim(String text) {
        return Sentence.of("terminal.verbatim").with("text", text);
    }

    /** So that neither case nor accents matter in what the player types. */
    static String plain(String typed) {
        return StringUtils.stripAccents(typed).toLowerCase(Locale.ROOT);
    }

    Phrasebook book() {
        return book;
    }

    void say(Sentence sentence) {
        print(book.say(sentence));
    }

    void paragraph(String text) {
        print("\n" + text);
    }

    /** A paragraph whose long lines break between words. Boards and commands are left as they are. */
    void prose(String text) {
        paragraph(LONG_LINE.matcher(text).replaceAll(line -> Matcher.quoteReplacement(wrap(line.group()))));
    }

    Optional<String> ask(Sentence prompt) {
        return ask(prompt, ChronoUnit.FOREVER.getDuration());
    }

    /** Fails with {@link Failure#TIME_UP} when its patience ends. What the player is typing then answers the next question. */
    Optional<String> ask(Sentence prompt, Duration patience) {
        out.print(harmless(book.say(prompt)) + "> ");
        out.flush();
        if (nextLine == null) {
            nextLine = CompletableFuture.supplyAsync(
                    () -> in.hasNextLine() ? Optional.of(in.nextLine().strip()) : Optional.empty(),
                    Thread::startVirtualThread);
        }
        if (!nextLine.thenApply(_ -> true)
                .completeOnTimeout(false, MILLISECONDS.convert(patience), MILLISECONDS)
                .join()) {
            out.println();
            throw new Failure(Failure.TIME_UP, Sentence.of("terminal.time-up"));
        }
        Optional<String> line = nextLine.join();
        if (line.isEmpty()) {
            out.println();
        }
        nextLine = null;
        return line.filter(typed -> !QUIT.matcher(typed).matches());
    }

    /** Asks until the answer is a number from 1 to {@code max}. */
    Optional<Integer> askForNumber(Sentence prompt, int max) {
        while (true) {
            Optional<Integer> number = ask(prompt).map(NumberUtils::toInt);
            if (number.isEmpty() || (number.get() >= 1 && number.get() <= max)) {
                return number;
            }
            say(Sentence.of("terminal.not-a-number").with("max", max));
        }
    }

    /** Asks until the answer means just one choice, and gives its name. Enter takes the usual one, or else the first. */
    Optional<String> choose(Sentence question, List<Choice> choices, String usualName) {
        Choice usual = choices.stream()
                .filter(choice -> choice.name().equals(usualName))
                .findAny()
                .orElse(choices.getFirst());
        prose(book.say(question)
                + choices.stream()
                        .map(choice -> "  " + (choices.indexOf(choice) + 1) + ") " + book.say(choice.label()))
                        .collect(joining()));
        while (true) {
            Optional<String> answer = ask(verbatim("[" + book.say(usual.label()) + "]"));
            Optional<Choice> meant =
                    answer.flatMap(typed -> typed.isEmpty() ? Optional.of(usual) : meant(plain(typed), choices));
            if (answer.isEmpty() || meant.isPresent()) {
                return meant.map(Choice::name);
            }
            say(Sentence.of("terminal.not-a-choice")
                    .with("max", choices.size())
                    .with(
                            "choices",
                            new OneOf(choices.stream().map(Choice::label).toList())));
        }
    }

    private Optional<Choice> meant(String typed, List<Choice> choices) {
        return Stream.<Predicate<Choice>>of(
                        choice -> typed.equals(String.valueOf(choices.indexOf(choice) + 1)),
                        choice -> plain(book.say(choice.label())).equals(typed),
                        choice -> plain(book.say(choice.label())).startsWith(typed),
                        choice -> choice.name().equals(typed))
                .map(fits -> choices.stream().filter(fits).toList())
                .filter(fitting -> fitting.size() == 1)
                .map(List::getFirst)
                .findFirst();
    }

    private void print(String text) {
        out.println(harmless(text.stripTrailing()));
    }

    /** The text may come from any server, so nothing that a terminal would obey gets through. */
    private static String harmless(String text) {
        return CONTROLS.matcher(text).replaceAll("?");
    }

    /** Never breaks after a bracket, which would part a choice from its number. */
    private static String wrap(String line) {
        return line.replaceAll("(.{1,77})(?<![) ])(?: +|$)", "$1\n  ").stripTrailing();
    }
}
