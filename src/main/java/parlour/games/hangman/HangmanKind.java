package parlour.games.hangman;

import jakarta.servlet.ServletContext;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;
import parlour.games.hangman.engine.Hangman;
import parlour.platform.problem.Require;
import parlour.rules.Coach;
import parlour.rules.Dealer;
import parlour.rules.Judge;
import parlour.rules.Move;
import parlour.rules.Solution;
import parlour.rules.Solver;
import parlour.rules.kind.MoveView;
import parlour.rules.kind.MultilingualKind;
import parlour.rules.kind.MultilingualKind.Edition;
import parlour.rules.kind.Snapshot;
import parlour.words.letters.Alphabet;
import parlour.words.lists.ListShelf;

@Component
public class HangmanKind
        implements MultilingualKind<HangmanOptions, HangmanPuzzle, HangmanView>, Solver<HangmanPosition> {
    private final Catalogues catalogues;
    private final ListShelf lists;
    private final String contextPath;
    private final SingletonSupplier<HangmanAdviser> coach;

    HangmanKind(Catalogues catalogues, ListShelf lists, ServletContext servlet) {
        this.catalogues = catalogues;
        this.lists = lists;
        contextPath = servlet.getContextPath();
        coach = SingletonSupplier.of(() -> new HangmanAdviser(catalogues));
    }

    @Override
    public String name() {
        return "hangman";
    }

    @Override
    public HangmanRules rules() {
        return rules(Alphabet.ENGLISH);
    }

    @Override
    public HangmanRules rules(String language) {
        return HangmanRules.of(Alphabet.of(language, false), catalogues, lists);
    }

    @Override
    public Edition<HangmanOptions> edition(String language) {
        String served = catalogues.requireLanguageFor(Alphabet.of(language, false));
        return new Edition<>(served.equals(Alphabet.ENGLISH) ? null : served, HangmanOptions.defaultsIn(served));
    }

    @Override
    public Class<HangmanOptions> optionsType() {
        return HangmanOptions.class;
    }

    @Override
    public Class<HangmanPuzzle> puzzleType() {
        return HangmanPuzzle.class;
    }

    @Override
    public HangmanOptions defaults() {
        return HangmanOptions.DEFAULTS;
    }

    @Override
    public Dealer<HangmanPuzzle> dealer(HangmanOptions options) {
        return new HangmanDealer(options, catalogues, options.listId() == null ? null : lists.words(options.listId()));
    }

    @Override
    public HangmanView view(Snapshot<HangmanPuzzle> game) {
        return HangmanView.of(game, catalogues, contextPath);
    }

    @Override
    public MoveView viewOfMove(Snapshot<HangmanPuzzle> game) {
        Move move = game.lastMove();
        return move.is(Move.Kind.HINT)
                ? new HangmanHintView(view(game), move.text())
                : new HangmanGuessView(view(game), !move.revealed().isEmpty(), move.is(Move.Kind.REPEAT));
    }

    @Override
    public Optional<Judge<HangmanPuzzle>> hints(@Nullable Integer maxCost) {
        if (maxCost != null) {
            Require.between("maxCost", maxCost, 0, Hangman.MAX_LIVES);
        }
        return Optional.of((puzzle, moves) -> puzzle.hint(moves, maxCost));
    }

    @Override
    public Optional<Supplier<Coach<HangmanPuzzle>>> coach() {
        return Optional.of(coach::obtain);
    }

    @Override
    public Class<HangmanPosition> boardType() {
        return HangmanPosition.class;
    }

    @Override
    public Solution solve(HangmanPosition board) {
        return coach.obtain().solve(board);
    }

    @Override
    public boolean avoidsRecentSecrets() {
        return true;
    }
}
