package parlour.clients.terminal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import parlour.platform.text.Sentence;

/** A Mastermind code. An answer is a clue, as signs or as two numbers. */
record PlayersCode(int length, int colors) implements PlayersSecret {
    private static final Pattern TWO_NUMBERS = Pattern.compile("(\\d)[ ,;]*(\\d)");

    private record Row(String guess, int exact, int misplaced) {}

    @Override
    public Sentence howToAnswer() {
        return Sentence.of("terminal.think-of-a-code").with("length", length).with("colors", colors);
    }

    @Override
    public Sentence question(String guess, List<Answer> earlier) {
        return Sentence.of("terminal.clue-for").with("guess", guess);
    }

    @Override
    public Map<String, ?> position(List<Answer> answers) {
        List<Row> rows = answers.stream().map(this::read).toList();
        return Map.of("length", length, "colors", colors, "guesses", rows);
    }

    @Override
    public Optional<Sentence> ending(List<Answer> answers) {
        return answers.stream()
                .filter(answer -> read(answer).exact() == length)
                .findFirst()
                .map(right -> Sentence.of("terminal.found")
                        .with("secret", right.guess())
                        .with("guesses", answers.indexOf(right) + 1));
    }

    private Row read(Answer answer) {
        String clue = answer.typed();
        Matcher numbers = TWO_NUMBERS.matcher(clue);
        if (numbers.matches()) {
            return new Row(answer.guess(), Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)));
        }
        if (!clue.matches("0|[-+ ]+")) {
            throw Failure.ofUsage(howToAnswer());
        }
        return new Row(answer.guess(), StringUtils.countMatches(clue, '+'), StringUtils.countMatches(clue, '-'));
    }
}
