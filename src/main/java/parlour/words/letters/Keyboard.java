package parlour.words.letters;

import static java.util.stream.Collectors.toSet;

import com.ibm.icu.lang.UScript;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.words.letters.Secret.Cell;

/** The keys to offer a player: enough to win with, and never so few that they spell the secret. */
final class Keyboard {

    /** A script with more keys, such as Chinese, gets a choice of them. */
    private static final int MOST_KEYS = 100;

    /** For each letter that no alphabet on show has, this many keys are added. */
    private static final int HIDDEN_AMONG = 6;

    /** Keys are added by the dozen, so that their number does not tell how many of them are needed. */
    private static final int STEP = 12;

    private static final int FEWEST_KEYS = 3 * STEP;

    private static final int UNICODE_BLOCK = 128;

    private final Spelling spelling;
    private final Exemplars exemplars;
    private final List<String> keys;

    /** The keys, if they are few enough to show them all. */
    private final Set<String> usual;

    private final Map<Integer, Script> scripts = new ConcurrentHashMap<>();

    /** The letters of a script that are always on show, and those that only some games show. */
    private record Script(List<String> shown, List<String> spare) {}

    Keyboard(Spelling spelling, Exemplars exemplars) {
        this.spelling = spelling;
        this.exemplars = exemplars;
        keys = oneForEachKey(exemplars.letters());
        usual = keys.size() <= MOST_KEYS ? Set.copyOf(keys) : Set.of();
    }

    /** The language's own. */
    List<String> keys() {
        return keys;
    }

    /** @param seed chooses the keys that hide an unusual letter */
    List<String> keysFor(Secret secret, long seed) {
        List<Cell> cells = secret.cells();
        for (Cell cell : cells) {
            List<String> typed = spelling.keysOf(cell.text());
            if (cell.isLetter() && (typed.isEmpty() || !usual.contains(typed.getFirst()))) {
                return unusual(
                        cells.stream().filter(Cell::isLetter).map(Cell::text).toList(), new Random(seed));
            }
        }
        return keys;
    }

    private List<String> unusual(List<String> letters, Random random) {
        Map<List<String>, String> offered = new LinkedHashMap<>();
        List<String> spare = new ArrayList<>();
        letters.stream().map(Characters::script).distinct().sorted().forEach(code -> {
            Script script = scripts.computeIfAbsent(code, this::script);
            script.shown().forEach(key -> offered.putIfAbsent(spelling.keysOf(key), key));
            spare.addAll(script.spare());
        });
        Map<List<String>, String> added = missing(letters, offered.keySet());
        int dozens = (Math.min(MOST_KEYS, HIDDEN_AMONG * added.size()) + STEP - 1) / STEP;
        int wanted = Math.max(dozens * STEP, offered.isEmpty() ? FEWEST_KEYS : 0);
        for (List<String> decoys : List.of(spare, neighbours(added.values()))) {
            Collections.shuffle(decoys, random);
            for (int i = 0; i < decoys.size() && added.size() < wanted; i++) {
                List<String> typed = spelling.keysOf(decoys.get(i));
                if (typed.size() == 1 && !offered.containsKey(typed)) {
                    added.putIfAbsent(typed, decoys.get(i));
                }
            }
        }
        return Stream.concat(offered.values().stream(), added.values().stream().sorted(spelling.order()))
                .toList();
    }

    /** A key for each of the letters that none of those offered would show. */
    private Map<List<String>, String> missing(List<String> letters, Set<List<String>> offered) {
        Map<List<String>, String> missing = new HashMap<>();
        for (String letter : letters) {
            if (spelling.keysOf(letter).stream().noneMatch(key -> offered.contains(List.of(key)))) {
                String key = Character.toString(spelling.lowerCase(letter).codePointAt(0));
                missing.putIfAbsent(spelling.keysOf(key), key);
            }
        }
        return missing;
    }

    /** A script that is not the language's has the alphabet of the language that is most written in it. */
    private Script script(int code) {
        if (code == UScript.COMMON) {
            return new Script(List.of(), List.of());
        }
        Exemplars source =
                within(code, exemplars.letters()).isEmpty() ? Exemplars.of(Exemplars.mainLanguageOf(code)) : exemplars;
        List<String> alphabet = oneForEachKey(within(code, source.letters()));
        return alphabet.size() <= MOST_KEYS
                ? new Script(alphabet, within(code, source.borrowed()))
                : new Script(List.of(), alphabet);
    }

    private static List<String> within(int script, List<String> letters) {
        return letters.stream()
                .filter(letter -> UScript.hasScript(letter.codePointAt(0), script))
                .toList();
    }

    /** The lower-case letters that Unicode keeps near these, in their scripts. */
    private List<String> neighbours(Collection<String> letters) {
        Set<Integer> wantedScripts = letters.stream().map(Characters::script).collect(toSet());
        return new ArrayList<>(letters.stream()
                .mapToInt(letter -> letter.codePointAt(0) / UNICODE_BLOCK * UNICODE_BLOCK)
                .distinct()
                .sorted()
                .flatMap(start -> IntStream.range(start, start + 2 * UNICODE_BLOCK))
                .filter(c -> Character.isLetter(c) && wantedScripts.contains(UScript.getScript(c)))
                .filter(c -> Character.toLowerCase(c) == c)
                .mapToObj(Character::toString)
                .toList());
    }

    private List<String> oneForEachKey(List<String> letters) {
        Map<List<String>, String> plainest = new HashMap<>();
        for (String letter : letters) {
            List<String> typed = spelling.keysOf(letter);
            if (typed.size() == 1) {
                plainest.merge(typed, letter, (first, next) -> {
                    boolean better =
                            typed.contains(next) || (!typed.contains(first) && Spelling.isPlainer(next, first));
                    return better ? next : first;
                });
            }
        }
        return plainest.values().stream().sorted(spelling.order()).toList();
    }
}
