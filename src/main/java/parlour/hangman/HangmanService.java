package parlour.hangman;

import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import parlour.game.GameService;
import parlour.game.GameStore;
import parlour.game.Played;
import parlour.player.Caller;
import parlour.rules.Dealer;
import parlour.rules.Move;

@Service
public class HangmanService extends GameService<HangmanOptions, HangmanPuzzle, HangmanView, HangmanGuessView> {

    private final WordShelf shelf;

    HangmanService(GameStore store, WordShelf shelf) {
        super("hangman", HangmanPuzzle.class, store);
        this.shelf = shelf;
    }

    public HangmanHintView hint(String id, @Nullable String key, @Nullable Caller caller) {
        Played<HangmanPuzzle> game = play(id, key, caller, HangmanPuzzle::hint);
        return new HangmanHintView(view(game), game.lastMove().text());
    }

    public HangmanRules rules() {
        return HangmanRules.of(shelf.catalogue());
    }

    @Override
    public HangmanOptions defaults() {
        return HangmanOptions.DEFAULTS;
    }

    @Override
    public Dealer<HangmanPuzzle> dealer(HangmanOptions options) {
        return new HangmanDealer(options, shelf);
    }

    @Override
    protected HangmanView view(Played<HangmanPuzzle> game) {
        return HangmanView.of(game, shelf);
    }

    @Override
    protected HangmanGuessView viewOfGuess(Played<HangmanPuzzle> game) {
        Move guess = game.lastMove();
        return new HangmanGuessView(view(game), !guess.revealed().isEmpty(), guess.is(Move.Kind.REPEAT));
    }
}
