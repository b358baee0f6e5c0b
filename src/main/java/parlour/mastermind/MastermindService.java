package parlour.mastermind;

import org.springframework.stereotype.Service;
import parlour.game.GameService;
import parlour.game.GameStore;
import parlour.game.Played;
import parlour.rules.Dealer;

@Service
public class MastermindService
        extends GameService<MastermindOptions, MastermindPuzzle, MastermindView, MastermindGuessView> {

    MastermindService(GameStore store) {
        super("mastermind", MastermindPuzzle.class, store);
    }

    public MastermindRules rules() {
        return MastermindRules.RULES;
    }

    @Override
    public MastermindOptions defaults() {
        return MastermindOptions.DEFAULTS;
    }

    @Override
    public Dealer<MastermindPuzzle> dealer(MastermindOptions options) {
        return new MastermindDealer(options);
    }

    @Override
    protected MastermindView view(Played<MastermindPuzzle> game) {
        return MastermindView.of(game);
    }

    @Override
    protected MastermindGuessView viewOfGuess(Played<MastermindPuzzle> game) {
        return MastermindGuessView.of(view(game));
    }
}
