package parlour.games.hangman.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Require;
import parlour.platform.text.Quote;
import parlour.words.letters.Alphabet;
import parlour.words.letters.Characters;
import parlour.words.letters.Secret;

/**
 * A game whose secret someone else holds, as its player sees it.
 *
 * @param cells one for each character, {@link #BLANK} while it is hidden
 * @param misses the wrong letters and words, each once
 */
public record ShownWord(Alphabet alphabet, List<String> cells, List<String> misses) {

    public static final String BLANK = "_";

    private static final int MAX_MISSES = 100;
    private static final Pattern SEPARATORS = Pattern.compile("[\\p{Zs},;]+");
    private static final Pattern GAP = Pattern.compile("\\p{Zs}+");

    /**
     * Refuses what no game can show.
     *
     * @param isWord whether a text is known as a word, and so is no run of letters that missed
     */
    public static ShownWord read(String progress, List<String> typed, Alphabet alphabet, Predicate<String> isWord) {
        List<String> cells = cellsOf(progress);
        Require.atMost("progress", String.join("", cells), Secret.MAX_CODE_POINTS);
        if (!cells.contains(BLANK)) {
            throw Problem.INVALID_REQUEST.because("solve.no-blank").field("progress");
        }
        List<String> misses = typed.size() == 1 ? missesIn(typed.getFirst(), cells, isWord) : typed;
        if (misses.size() > MAX_MISSES) {
            throw Problem.INVALID_REQUEST
                    .because("solve.too-many")
                    .field("misses")
                    .with("max", MAX_MISSES);
        }
        new ShownWord(alphabet, cells, misses).checkMisses();
        var keysMissed = new HashSet<List<String>>();
        return new ShownWord(
                alphabet,
                cells,
                misses.stream()
                        .filter(miss -> keysMissed.add(alphabet.keysOf(miss)))
                        .toList());
    }

    /** The letters that show. */
    public List<String> letters() {
        return cells.stream().filter(alphabet.spelling()::isLetter).toList();
    }

    /**
     * A game prints a space between all characters, and so three between words. Where most characters have no space
     * beside them, every space parts two words.
     */
    private static List<String> cellsOf(String progress) {
        List<List<String>> pieces =
                GAP.splitAsStream(progress).map(Characters::of).toList();
        List<Integer> gaps = GAP.matcher(progress)
                .results()
                .map(MatchResult::group)
                .map(String::length)
                .toList();
        boolean spacedOut =
                2 * pieces.stream().filter(piece -> piece.size() == 1).count() > pieces.size();
        int withinWord = spacedOut ? gaps.stream().min(Integer::compare).orElse(0) : 0;
        List<String> cells = new ArrayList<>();
        for (int i = 0; i < pieces.size(); i++) {
            if (i > 0 && gaps.get(i - 1) > withinWord) {
                cells.add(" ");
            }
            cells.addAll(pieces.get(i));
        }
        return List.copyOf(cells);
    }

    /** One text may hold them all, as in {@code aei} or {@code a, e, i}. Nobody lists a letter twice, or one that shows. */
    private static List<String> missesIn(String text, List<String> cells, Predicate<String> isWord) {
        List<String> letters = Characters.of(SEPARATORS.matcher(text).replaceAll(""));
        boolean wholeWord = Set.copyOf(letters).size() < letters.size()
                || (Characters.of(text).size() == cells.size()
                        && (isWord.test(text) || !Collections.disjoint(letters, cells)));
        return wholeWord ? List.of(text) : letters;
    }

    private void checkMisses() {
        long length = letters().size() + cells.stream().filter(BLANK::equals).count();
        for (String miss : misses) {
            List<String> characters = Characters.of(miss);
            long letters =
                    characters.stream().filter(alphabet.spelling()::isLetter).count();
            if (letters != length && (letters != 1 || characters.size() != 1)) {
                throw Problem.INVALID_REQUEST
                        .because("solve.bad-miss")
                        .field("misses")
                        .with("miss", Quote.of(miss));
            }
        }
        Set<String> shown = Set.copyOf(alphabet.spelling().keysOf(letters()));
        List<Integer> suspects = IntStream.rangeClosed(1, misses.size())
                .filter(number -> shown.contains(String.join("", alphabet.keysOf(misses.get(number - 1)))))
                .boxed()
                .toList();
        if (!suspects.isEmpty()) {
            throw Problem.CONTRADICTION
                    .because("solve.shown-and-missed")
                    .field("misses")
                    .with("letter", Quote.of(misses.get(suspects.getFirst() - 1)))
                    .suspecting(suspects);
        }
    }
}
