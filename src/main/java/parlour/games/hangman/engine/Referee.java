package parlour.games.hangman.engine;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import parlour.platform.problem.Problem;
import parlour.rules.Move;
import parlour.rules.Move.Kind;
import parlour.words.letters.Characters;
import parlour.words.letters.Secret;
import parlour.words.letters.Secret.Cell;
import parlour.words.letters.Spelling;
import parlour.words.letters.WritingSystem;

/** Decides what a guess or a hint reveals. This is the only part of play that compares letters. */
final class Referee {

    /** Room for a secret that is typed key by key, as Korean can be. */
    private static final int MAX_GUESS_CODE_POINTS = 5 * Secret.MAX_CODE_POINTS;

    private final Hangman game;
    private final WritingSystem writing;
    private final Spelling spelling;
    private final List<Cell> cells;

    Referee(Hangman game) {
        this.game = game;
        this.writing = WritingSystem.of(game.alphabet());
        this.spelling = writing.spelling();
        this.cells = game.secret().cells();
    }

    Move judge(String guess) {
        if (guess.codePointCount(0, guess.length()) <= MAX_GUESS_CODE_POINTS) {
            requireScriptOfSecret(guess);
            List<String> characters = Characters.of(guess);
            if (characters.size() == 1 && isKey(guess)) {
                return move(guess, positionsOf(guess));
            }
            if (comparesToSecret(characters, List::equals)) {
                return move(guess, positions(Cell::isLetter));
            }
            if (spelling.isDigraph(guess)) {
                return move(guess, runsOf(spelling.keysOf(characters)));
            }
            // Whatever might have won costs a life when it does not, or there would be free tries at the word.
            if (characters.stream().filter(spelling::isLetter).count()
                            == game.secret().letterCount()
                    || comparesToSecret(characters, (typed, secret) -> typed.size() == secret.size())) {
                return move(guess, List.of());
            }
        }
        throw Problem.INVALID_GUESS
                .because("guess.not-letter-or-word")
                .field("guess")
                .with("letters", game.secret().letterCount());
    }

    Move hint(RandomGenerator random) {
        List<Integer> hidden = hidden();
        String letter = cells.get(hidden.get(random.nextInt(hidden.size()))).text();
        return new Move(Kind.HINT, spelling.lowerCase(letter), positionsOf(letter));
    }

    /**
     * A letter of another script comes from a keyboard that is set to another language. Refusing it gives nothing away,
     * since the keys on show tell the script.
     */
    private void requireScriptOfSecret(String guess) {
        Set<Integer> typed = Characters.scripts(guess);
        Set<Integer> allowed = Characters.scripts(game.secret().text());
        if (!allowed.containsAll(typed)) {
            // A letter such as the bold 𝐚 belongs to no script, but its key does.
            allowed.addAll(Characters.scripts(String.join("", game.alphabet().keysFor(game.secret(), 0))));
            if (!allowed.containsAll(typed)) {
                throw Problem.INVALID_GUESS.because("guess.other-script").field("guess");
            }
        }
    }

    /** A stored secret keeps the blanks that it was dealt with, so what fills one is a key even if it is no letter. */
    private boolean isKey(String character) {
        return spelling.isLetter(character) || spelling.isSign(character) || cells.contains(new Cell(character, true));
    }

    private boolean comparesToSecret(List<String> characters, BiPredicate<List<String>, List<String>> comparison) {
        List<String> secret = cells.stream().map(Cell::text).toList();
        return writing.wordSpellings().stream().anyMatch(way -> {
            List<String> typed = way.looseKeysOf(characters);
            return !typed.isEmpty() && comparison.test(typed, way.looseKeysOf(secret));
        });
    }

    /** A guess that was made before counts again only if it shows more, as it can in a game from older rules. */
    private Move move(String guess, List<Integer> revealed) {
        String text = spelling.lowerCase(guess);
        for (Move earlier : game.moves()) {
            // Equal guesses reveal the same, and that is cheaper to compare than their letters.
            boolean same = earlier.text().equals(text)
                    || (earlier.revealed().equals(revealed) && spellAlike(earlier.text(), text));
            if (same && earlier.revealed().containsAll(revealed)) {
                return new Move(Kind.REPEAT, text, earlier.revealed());
            }
        }
        return new Move(Kind.GUESS, text, revealed);
    }

    private boolean spellAlike(String guess, String other) {
        List<String> keys = keysOf(guess);
        return !keys.isEmpty() && keys.equals(keysOf(other));
    }

    private List<String> keysOf(String text) {
        return text.length() == 1 ? spelling.keysOf(text) : spelling.keysOf(Characters.of(text));
    }

    private List<Integer> positionsOf(String character) {
        List<String> keys = spelling.keysOf(character);
        if (keys.isEmpty()) {
            return positions(cell -> cell.isLetter() && cell.text().contains(character));
        }
        if (keys.size() == 1) {
            return positions(
                    cell -> cell.isLetter() && spelling.keysOf(cell.text()).contains(keys.getFirst()));
        }
        // A compound letter, such as the Korean vowel ㅘ, may be part of a cell. A syllable stands only for itself.
        boolean compound = character.length() == 1 && Normalizer.isNormalized(character, Normalizer.Form.NFD);
        Set<Integer> found = new TreeSet<>(runsOf(keys));
        if (compound) {
            found.addAll(positions(
                    cell -> cell.isLetter() && Collections.indexOfSubList(spelling.keysOf(cell.text()), keys) >= 0));
        }
        return List.copyOf(found);
    }

    /** The cells that, alone or with their neighbours, are typed with just these keys. */
    private List<Integer> runsOf(List<String> keys) {
        List<List<String>> typed = cells.stream()
                .map(cell -> cell.isLetter() ? spelling.keysOf(cell.text()) : List.<String>of())
                .toList();
        Set<Integer> found = new TreeSet<>();
        for (int start = 0; start < typed.size(); start++) {
            List<String> run = new ArrayList<>();
            int end = start;
            while (end < typed.size()
                    && run.size() < keys.size()
                    && !typed.get(end).isEmpty()) {
                run.addAll(typed.get(end++));
            }
            if (run.equals(keys)) {
                IntStream.range(start, end).forEach(found::add);
            }
        }
        return List.copyOf(found);
    }

    private List<Integer> hidden() {
        List<Integer> hidden = positions(Cell::isLetter);
        game.moves().forEach(move -> hidden.removeAll(move.revealed()));
        return hidden;
    }

    private List<Integer> positions(Predicate<Cell> wanted) {
        List<Integer> positions = new ArrayList<>();
        for (int i = 0; i < cells.size(); i++) {
            if (wanted.test(cells.get(i))) {
                positions.add(i);
            }
        }
        return positions;
    }
}
