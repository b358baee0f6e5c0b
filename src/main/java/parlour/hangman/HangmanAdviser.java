package parlour.hangman;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import parlour.hangman.coach.HangmanCoach;
import parlour.hangman.coach.Position;
import parlour.hangman.coach.Step;
import parlour.hangman.engine.Alphabet;
import parlour.hangman.engine.Hangman;
import parlour.hangman.engine.Secret;
import parlour.rules.Advice;
import parlour.rules.Coach;
import parlour.rules.Move;
import parlour.rules.MoveReview;

/** Shows the coach what the player sees. */
final class HangmanAdviser implements Coach<HangmanPuzzle> {
    private final HangmanCoach coach;

    HangmanAdviser(WordShelf shelf) {
        coach = new HangmanCoach(shelf.catalogue());
    }

    @Override
    public boolean listsSecretOf(HangmanPuzzle puzzle) {
        return puzzle.catalogue();
    }

    @Override
    public Optional<Advice> advise(HangmanPuzzle puzzle, List<Move> moves) {
        return coach.advise(position(puzzle, moves));
    }

    @Override
    public List<MoveReview> review(HangmanPuzzle puzzle, List<Move> moves) {
        Alphabet alphabet = puzzle.after(moves).alphabet();
        List<Step> steps = new ArrayList<>();
        List<String> asTyped = new ArrayList<>();
        for (int i = 0; i < moves.size(); i++) {
            if (moves.get(i).is(Move.Kind.GUESS)) {
                asTyped.add(moves.get(i).text());
                steps.add(new Step(
                        position(puzzle, moves.subList(0, i)),
                        alphabet.plain(moves.get(i).text()),
                        position(puzzle, moves.subList(0, i + 1))));
            }
        }
        List<MoveReview> reviews = new ArrayList<>();
        for (MoveReview review : coach.review(steps)) {
            reviews.add(review.spelled(asTyped.get(reviews.size())));
        }
        return reviews;
    }

    /** What the player sees, in the catalogue's letters. */
    private static Position position(HangmanPuzzle puzzle, List<Move> moves) {
        Hangman game = puzzle.after(moves);
        Alphabet alphabet = game.alphabet();
        List<Secret.Cell> cells = game.secret().cells();
        var pattern = new StringBuilder();
        // Not from the guesses: the coach would take a right whole word among them for a wrong one.
        Set<String> tried = new HashSet<>();
        game.misses().forEach(miss -> tried.add(alphabet.plain(miss)));
        for (String shown : game.shown()) {
            if (shown != null && cells.get(pattern.length()).isLetter()) {
                pattern.append(alphabet.plainLetter(shown).orElse('?'));
                tried.add(alphabet.plain(shown).toLowerCase(Locale.ROOT));
            } else {
                pattern.append(shown == null ? '_' : ' ');
            }
        }
        return puzzle.catalogue()
                ? new Position(puzzle.difficulty(), puzzle.category(), pattern.toString(), tried, game.remaining())
                : new Position(null, null, pattern.toString(), tried, game.remaining());
    }
}
