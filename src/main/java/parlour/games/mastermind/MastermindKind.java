package parlour.games.mastermind;

import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;
import parlour.rules.Coach;
import parlour.rules.Dealer;
import parlour.rules.Solution;
import parlour.rules.Solver;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.Snapshot;

@Component
public class MastermindKind
        implements GameKind<MastermindOptions, MastermindPuzzle, MastermindView>, Solver<MastermindPosition> {
    private final SingletonSupplier<MastermindAdviser> coach = SingletonSupplier.of(MastermindAdviser::new);

    @Override
    public String name() {
        return "mastermind";
    }

    @Override
    public MastermindRules rules() {
        return MastermindRules.RULES;
    }

    @Override
    public Class<MastermindOptions> optionsType() {
        return MastermindOptions.class;
    }

    @Override
    public Class<MastermindPuzzle> puzzleType() {
        return MastermindPuzzle.class;
    }

    @Override
    public MastermindOptions defaults() {
        return MastermindOptions.DEFAULTS;
    }

    @Override
    public Dealer<MastermindPuzzle> dealer(MastermindOptions options) {
        return new MastermindDealer(options.settings(), options.code());
    }

    @Override
    public MastermindView view(Snapshot<MastermindPuzzle> game) {
        return MastermindView.of(game);
    }

    @Override
    public MastermindGuessView viewOfMove(Snapshot<MastermindPuzzle> game) {
        return MastermindGuessView.of(view(game));
    }

    @Override
    public Optional<Supplier<Coach<MastermindPuzzle>>> coach() {
        return Optional.of(coach::obtain);
    }

    @Override
    public Class<MastermindPosition> boardType() {
        return MastermindPosition.class;
    }

    @Override
    public Solution solve(MastermindPosition board) {
        return coach.obtain().solve(board);
    }
}
