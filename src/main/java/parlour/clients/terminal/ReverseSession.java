package parlour.clients.terminal;

import static parlour.clients.terminal.Choice.NO;
import static parlour.clients.terminal.Choice.YES;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.clients.terminal.PlayersSecret.Answer;
import parlour.platform.text.Sentence;

/** "You think of one, Parlour guesses". The service stores nothing, so each question sends it all the answers so far. */
final class ReverseSession implements Session {
    private static final Pattern MEND = Pattern.compile("(?i)/mend\\s*(\\d{1,3})?");

    private final ApiClient api;
    private final Screen screen;
    private final String solvePath;
    private final PlayersSecret secret;

    private List<Answer> answers = List.of();
    private boolean isContradictory;
    private String nextGuess = "";

    ReverseSession(ApiClient api, Screen screen, OfferedGame game, PlayersSecret secret) {
        this.api = api;
        this.screen = screen;
        this.secret = secret;
        solvePath = game.path() + "/solve";
        take(List.of());
    }

    @Override
    public boolean playToTheEnd() {
        screen.prose(screen.book().say(secret.howToAnswer().then(Sentence.of("terminal.mend-help"))));
        while (true) {
            Optional<Sentence> ending = secret.ending(answers).filter(_ -> !isContradictory);
            if (ending.isPresent()) {
                screen.say(ending.get());
                return true;
            }
            if (!(isContradictory ? mendOne() : ask(answers.size(), nextGuess))) {
                return false;
            }
        }
    }

    @Override
    public boolean wantsMore(Sentence question) {
        return screen.choose(question, List.of(YES, NO), YES.name()).equals(Optional.of(YES.name()));
    }

    /** Asks once for a new answer, or for an earlier one again. False if the player leaves. */
    private boolean ask(int index, String guess) {
        Optional<String> line = screen.ask(Sentence.of("terminal.numbered")
                .with("number", index + 1)
                .with("text", secret.question(guess, answers.subList(0, index))));
        if (line.isEmpty()) {
            return false;
        }
        Matcher mend = MEND.matcher(line.get());
        if (mend.matches() && !answers.isEmpty()) {
            int number = mend.group(1) == null ? 0 : Integer.parseInt(mend.group(1));
            return (number >= 1 && number <= answers.size()) ? askAgain(number) : mendOne();
        }
        try {
            if (line.get().isEmpty()) {
                throw Failure.ofUsage(secret.howToAnswer());
            }
            List<Answer> changed = new ArrayList<>(answers.subList(0, index));
            changed.add(new Answer(guess, line.get()));
            answers.stream().skip(index + 1L).forEach(changed::add);
            take(changed);
        } catch (Failure failure) {
            screen.say(failure.why());
        }
        return true;
    }

    private boolean mendOne() {
        for (int i = 0; i < answers.size(); i++) {
            Answer answer = answers.get(i);
            screen.say(Sentence.of("terminal.numbered")
                    .with("number", i + 1)
                    .with("text", answer.guess() + "  " + answer.typed()));
        }
        return screen.askForNumber(Sentence.of("terminal.mend-which"), answers.size())
                .map(this::askAgain)
                .orElse(false);
    }

    private boolean askAgain(int number) {
        return ask(number - 1, answers.get(number - 1).guess());
    }

    /** Answers that contradict each other are kept, since the slip may be in any of them. Any other failure changes nothing. */
    private void take(List<Answer> changed) {
        try {
            if (secret.canBeSolved(changed)) {
                nextGuess = api.post(solvePath, secret.position(changed))
                        .path("suggestion")
                        .asString();
            }
            isContradictory = false;
        } catch (Failure failure) {
            if (!failure.is("contradiction")) {
                throw failure;
            }
            screen.say(failure.why());
            isContradictory = true;
        }
        answers = changed;
    }
}
