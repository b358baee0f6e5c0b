package parlour.games.mastermind;

import static java.util.Objects.requireNonNullElse;

import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import parlour.games.mastermind.engine.Board;
import parlour.games.mastermind.engine.Mastermind;
import parlour.platform.problem.Require;
import parlour.rules.Dealer;
import parlour.rules.Difficulty;
import parlour.rules.SecretEntry;

/** Picks codes for the board that the options ask for. */
final class MastermindDealer implements Dealer<MastermindPuzzle> {

    private final Board board;
    private final int maxGuesses;
    private final @Nullable Difficulty difficulty;
    private final @Nullable String ownCode;

    MastermindDealer(MastermindSettings settings, @Nullable String ownCode) {
        this.ownCode = ownCode;
        board = settings.board(ownCode);
        maxGuesses = Require.between(
                "maxGuesses",
                requireNonNullElse(settings.maxGuesses(), Mastermind.DEFAULT_GUESSES),
                1,
                Mastermind.MAX_GUESSES);
        difficulty = board.equals(settings.presetBoard()) && maxGuesses == Mastermind.DEFAULT_GUESSES
                ? settings.preset()
                : null;
    }

    @Override
    public boolean hasOwnSecrets() {
        return ownCode != null;
    }

    @Override
    public long choices() {
        return ownCode != null ? 1 : board.size();
    }

    @Override
    public SecretEntry pick(RandomGenerator random) {
        return new SecretEntry(ownCode != null ? ownCode : board.randomCode(random));
    }

    @Override
    public MastermindPuzzle deal(SecretEntry entry, RandomGenerator random) {
        String code = entry.secret();
        board.checkCode(code);
        return new MastermindPuzzle(
                difficulty, code, board.colors(), board.repeats(), board.hardMode() ? true : null, maxGuesses);
    }
}
