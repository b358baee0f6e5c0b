package parlour.words.lists;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import parlour.rules.SecretEntry;

/** One pass through a list: which of its words have been met and won, and so which come next. */
final class Drill {
    /** Whether each word has been won, with the one met longest ago first. */
    private final SequencedMap<String, Boolean> met = new LinkedHashMap<>();

    Drill(List<PractisedWord> history) {
        history.forEach(entry -> met.putLast(entry.word(), Boolean.TRUE.equals(entry.won())));
    }

    /** Words that have never been met come first, in any order. */
    Practices.Deal deal(@Nullable UUID listId, List<SecretEntry> entries, int count) {
        Map<String, SecretEntry> list =
                entries.stream().collect(toMap(SecretEntry::secret, entry -> entry, (first, _) -> first));
        met.keySet().retainAll(list.keySet());
        if (learnt() == list.size()) {
            met.clear();
        }
        List<String> due = new ArrayList<>(list.keySet());
        due.removeIf(met::containsKey);
        Collections.shuffle(due);
        met.entrySet().stream().filter(word -> !word.getValue()).forEach(word -> due.add(word.getKey()));

        List<String> dealt =
                IntStream.range(0, count).mapToObj(i -> due.get(i % due.size())).toList();
        dealt.forEach(word -> met.putLast(word, false));
        return new Practices.Deal(
                dealt.stream().map(list::get).toList(), new Practices.Place(listId, learnt(), list.size()));
    }

    /** False for a word that has since left the list, or that was dealt in an earlier pass. */
    boolean win(String word) {
        return met.replace(word, true) != null;
    }

    int learnt() {
        return Collections.frequency(met.values(), true);
    }

    List<PractisedWord> history() {
        return met.entrySet().stream()
                .map(word -> new PractisedWord(word.getKey(), word.getValue()))
                .toList();
    }
}
