package parlour.clients.terminal;

import static parlour.clients.terminal.Choice.NO;
import static parlour.clients.terminal.Choice.YES;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Quote;
import parlour.platform.text.Sentence;

/** A Hangman word. An answer is the places where a letter stands, or yes or no to the whole word. */
record PlayersWord(int length, String language, int lives, Phrasebook book) implements PlayersSecret {
    private static final int MAX_LENGTH = 30;
    private static final String BLANK = "_";
    private static final Pattern BETWEEN_PLACES = Pattern.compile("[ ,;]+");

    /** Empty if the player leaves. */
    static Optional<Integer> askForLength(Screen screen) {
        return screen.askForNumber(Sentence.of("terminal.how-many-letters"), MAX_LENGTH);
    }

    @Override
    public Sentence howToAnswer() {
        return Sentence.of("terminal.mark-letters").with("length", length);
    }

    @Override
    public Sentence question(String guess, List<Answer> earlier) {
        return Sentence.of(isLetter(guess) ? "terminal.where-is" : "terminal.is-it")
                .with("progress", String.join(" ", cells(earlier)))
                .with("guess", Quote.of(guess));
    }

    /** The service takes no word without a blank. */
    @Override
    public boolean canBeSolved(List<Answer> answers) {
        return ending(answers).isEmpty();
    }

    @Override
    public Map<String, ?> position(List<Answer> answers) {
        return Map.of(
                "progress",
                String.join("", cells(answers)),
                "misses",
                misses(answers),
                "language",
                language,
                "lives",
                lives);
    }

    @Override
    public Optional<Sentence> ending(List<Answer> answers) {
        String shown = String.join("", cells(answers));
        return answers.stream()
                .filter(answer -> !isLetter(answer.guess()) && !isMiss(answer))
                .map(Answer::guess)
                .findFirst()
                .or(() -> Optional.of(shown).filter(word -> !word.contains(BLANK)))
                .map(word -> Sentence.of("terminal.found")
                        .with("secret", Quote.of(word))
                        .with("guesses", answers.size()))
                .or(() -> Optional.of(Sentence.of("terminal.out-of-lives"))
                        .filter(_ -> misses(answers).size() >= lives));
    }

    private List<String> cells(List<Answer> answers) {
        List<String> cells = new ArrayList<>(Collections.nCopies(length, BLANK));
        for (Answer answer : answers) {
            if (isLetter(answer.guess()) && !isMiss(answer)) {
                for (int place : places(answer)) {
                    String before = cells.set(place - 1, answer.guess());
                    if (!before.equals(BLANK)) {
                        throw Failure.ofUsage(Sentence.of("terminal.place-taken")
                                .with("place", place)
                                .with("letters", List.of(Quote.of(before), Quote.of(answer.guess()))));
                    }
                }
            }
        }
        return cells;
    }

    private List<String> misses(List<Answer> answers) {
        return answers.stream().filter(this::isMiss).map(Answer::guess).toList();
    }

    private boolean isMiss(Answer answer) {
        boolean isNo = answer.typed().matches("[0-]") || says(answer, NO);
        if (!isNo && !isLetter(answer.guess()) && !says(answer, YES)) {
            throw Failure.ofUsage(howToAnswer());
        }
        return isNo;
    }

    private List<Integer> places(Answer answer) {
        List<Integer> places = BETWEEN_PLACES
                .splitAsStream(answer.typed())
                .map(place -> place.matches("\\d\\d?") ? Integer.parseInt(place) : 0)
                .distinct()
                .toList();
        if (places.isEmpty() || places.stream().anyMatch(place -> place < 1 || place > length)) {
            throw Failure.ofUsage(howToAnswer());
        }
        return places;
    }

    private boolean says(Answer answer, Choice choice) {
        return Screen.plain(book.say(choice.label())).startsWith(Screen.plain(answer.typed()));
    }

    private static boolean isLetter(String guess) {
        return guess.matches("\\X");
    }
}
