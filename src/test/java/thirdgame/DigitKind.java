package thirdgame;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import parlour.platform.problem.Problem;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
import parlour.platform.web.docs.Examples;
import parlour.rules.Dealer;
import parlour.rules.SecretEntry;
import parlour.rules.kind.CommonOptions;
import parlour.rules.kind.GameFacts;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.GameOptions;
import parlour.rules.kind.GameView;
import parlour.rules.kind.MoveView;
import parlour.rules.kind.Rules;
import parlour.rules.kind.Snapshot;

class DigitKind implements GameKind<DigitKind.Options, DigitPuzzle, DigitKind.View> {
    @Examples({})
    record Options(
            @Schema(description = "Your own.") @Nullable String digit,
            @JsonUnwrapped CommonOptions common) implements GameOptions {}

    record View(
            @JsonUnwrapped GameFacts facts,
            int guesses,
            @Nullable String digit) implements GameView {
        @Override
        public String toText(Phrasebook book) {
            return facts.board(
                    book,
                    "digit",
                    book.say(Sentence.of("digit.guesses").with("count", guesses)),
                    Sentence.of("digit.guess"),
                    null);
        }
    }

    record GuessView(@JsonUnwrapped View game) implements MoveView {}

    record DigitRules(Sentence welcome, List<Sentence> rules, String choices) implements Rules {
        @Override
        public String choices(Phrasebook book) {
            return choices;
        }
    }

    @Override
    public String name() {
        return "digit";
    }

    @Override
    public Rules rules() {
        return new DigitRules(Sentence.of("digit.welcome"), List.of(description()), "");
    }

    @Override
    public Class<Options> optionsType() {
        return Options.class;
    }

    @Override
    public Class<DigitPuzzle> puzzleType() {
        return DigitPuzzle.class;
    }

    @Override
    public Options defaults() {
        return new Options(null, CommonOptions.NONE);
    }

    @Override
    public Dealer<DigitPuzzle> dealer(Options options) {
        return new DigitDealer(options.digit());
    }

    @Override
    public View view(Snapshot<DigitPuzzle> game) {
        return new View(
                game.facts(),
                game.moves().size(),
                game.facts().status().isOver() ? game.puzzle().secret() : null);
    }

    @Override
    public GuessView viewOfMove(Snapshot<DigitPuzzle> game) {
        return new GuessView(view(game));
    }

    private record DigitDealer(@Nullable String own) implements Dealer<DigitPuzzle> {
        @Override
        public boolean hasOwnSecrets() {
            return own != null;
        }

        @Override
        public long choices() {
            return own != null ? 1 : 10;
        }

        @Override
        public SecretEntry pick(RandomGenerator random) {
            return new SecretEntry(own != null ? own : String.valueOf(random.nextInt(10)));
        }

        @Override
        public DigitPuzzle deal(SecretEntry entry, RandomGenerator random) {
            if (!entry.secret().matches("[0-9]")) {
                throw Problem.INVALID_REQUEST.because("digit.not-a-digit").field("digit");
            }
            return new DigitPuzzle(entry.secret());
        }
    }
}
