package parlour.words.catalogue;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Comparator.comparingInt;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import parlour.words.catalogue.Sense.PartOfSpeech;

/** WordNet 3.0's database files, in the formats of its manual pages wndb(5) and cntlist(5). */
final class WordNet {

    /** By the digit that follows the percent sign in a sense key, from 1. */
    private static final List<PartOfSpeech> KEY_TYPES =
            List.of(PartOfSpeech.NOUN, PartOfSpeech.VERB, PartOfSpeech.ADJ, PartOfSpeech.ADV, PartOfSpeech.ADJ);

    private final Map<String, List<Sense>> senses = new HashMap<>();
    private final Map<Use, Integer> tagCounts = new HashMap<>();
    private final Set<String> irregularForms = new HashSet<>();

    WordNet(Path folder) throws IOException {
        for (PartOfSpeech part : PartOfSpeech.values()) {
            String name = part.name().toLowerCase(Locale.ROOT);
            String data = Files.readString(folder.resolve("data." + name), ISO_8859_1);
            for (String[] entry : rows(folder.resolve("index." + name))) {
                for (int i = entry.length - Integer.parseInt(entry[2]); i < entry.length; i++) {
                    int offset = Integer.parseInt(entry[i]);
                    String synset = data.substring(offset, data.indexOf('\n', offset));
                    senses.computeIfAbsent(entry[0], word -> new ArrayList<>()).add(sense(entry[0], part, synset));
                }
            }
            for (String[] forms : rows(folder.resolve(name + ".exc"))) {
                if (!forms[0].equals(forms[1])) {
                    irregularForms.add(forms[0]);
                }
            }
        }
        for (String[] row : rows(folder.resolve("cntlist.rev"))) {
            String[] key = row[0].split("%", 2);
            tagCounts.merge(
                    new Use(key[0], KEY_TYPES.get(key[1].charAt(0) - '1')), Integer.valueOf(row[2]), Integer::sum);
        }
    }

    /** The word's meanings other than names, the commonest first. */
    List<Sense> senses(String word) {
        List<Sense> common = senses.getOrDefault(word, List.of()).stream()
                .filter(sense -> !sense.proper())
                .toList();
        // The index already orders the senses of one part of speech by their tag counts.
        return common.stream()
                .sorted(comparingInt(sense -> -tagCounts.getOrDefault(new Use(word, sense.partOfSpeech()), 0)))
                .toList();
    }

    boolean has(String word, PartOfSpeech part) {
        return senses(word).stream().anyMatch(sense -> sense.partOfSpeech() == part);
    }

    boolean isIrregularForm(String word) {
        return irregularForms.contains(word);
    }

    private static Sense sense(String word, PartOfSpeech part, String synset) {
        int bar = synset.indexOf('|');
        String head = synset.substring(0, bar);
        boolean lowerCase = head.contains(" " + word + " ") || head.contains(" " + word + "(");
        return new Sense(part, Integer.parseInt(head, 9, 11, 10), !lowerCase, synset.substring(bar + 2));
    }

    /** Indented lines are the licence. */
    private static List<String[]> rows(Path file) throws IOException {
        return Files.readAllLines(file, ISO_8859_1).stream()
                .filter(line -> !line.startsWith(" "))
                .map(line -> line.strip().split(" ", -1))
                .toList();
    }

    private record Use(String word, PartOfSpeech part) {}
}
