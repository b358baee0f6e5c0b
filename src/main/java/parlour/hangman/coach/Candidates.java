package parlour.hangman.coach;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The words that fit a position, laid out for the search, where a group of words is their indexes in rising order. */
final class Candidates {

    /** Leaves an int room for the places of a letter in a catalogue word, which has at most 12. */
    private static final int INDEX_BITS = 19;

    private static final int INDEX_MASK = (1 << INDEX_BITS) - 1;

    private final List<String> words;
    private final int[] letters;
    private final short[][] places;

    /** The words that give one answer to a guess. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and boxed indexes would slow the search.
    record Answer(boolean hit, int[] group) {}

    Candidates(List<String> words) {
        this.words = words;
        letters = words.stream().mapToInt(Letters::in).toArray();
        places = new short[Letters.COUNT][words.size()];
        for (int index = 0; index < words.size(); index++) {
            String word = words.get(index);
            for (int place = 0; place < word.length(); place++) {
                places[Letters.number(word.charAt(place))][index] |= (short) (1 << place);
            }
        }
    }

    int size() {
        return words.size();
    }

    int[] all() {
        return IntStream.range(0, size()).toArray();
    }

    int lettersOf(int word) {
        return letters[word];
    }

    /** The answers that any guess can get. A letter outside a to z misses like a word that is no candidate. */
    List<Answer> answers(String guess) {
        if (Letters.isLetter(guess)) {
            return answers(all(), Letters.number(guess.charAt(0)));
        }
        int named = words.indexOf(guess);
        int[] others = IntStream.range(0, size()).filter(word -> word != named).toArray();
        var miss = new Answer(false, others);
        return named < 0 ? List.of(miss) : List.of(miss, new Answer(true, new int[] {named}));
    }

    /** The answers that a letter can get. The miss comes first, with an empty group if no word gives it. */
    List<Answer> answers(int[] group, int letter) {
        short[] placesIn = places[letter];
        int[] misses = new int[group.length];
        int[] hits = new int[group.length];
        int missCount = 0;
        int hitCount = 0;
        for (int word : group) {
            if (placesIn[word] == 0) {
                misses[missCount++] = word;
            } else {
                hits[hitCount++] = (placesIn[word] << INDEX_BITS) | word;
            }
        }
        List<Answer> answers = new ArrayList<>();
        answers.add(new Answer(false, Arrays.copyOf(misses, missCount)));
        Arrays.sort(hits, 0, hitCount);
        int start = 0;
        while (start < hitCount) {
            int shown = hits[start] >> INDEX_BITS;
            int end = start;
            while (end < hitCount && hits[end] >> INDEX_BITS == shown) {
                hits[end++] &= INDEX_MASK;
            }
            answers.add(new Answer(true, Arrays.copyOfRange(hits, start, end)));
            start = end;
        }
        return answers;
    }
}
