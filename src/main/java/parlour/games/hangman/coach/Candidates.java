package parlour.games.hangman.coach;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The words that fit a position, laid out for the search, where a group of words is their indexes in rising order. */
final class Candidates {

    /** A catalogue word has at most 12 cells. */
    private static final int PLACE_BITS = 16;

    private final List<Candidate> words;
    private final LetterTable alphabet;
    private final long[] letters;

    /**
     * For each letter and word, what guessing the letter shows: a bit for each place, and above those a number for how
     * the cells look, since {@code e} tells {@code é} from {@code è}.
     */
    private final int[][] shows;

    /** The words that give one answer to a guess. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and boxed indexes would slow the search.
    record Answer(boolean hit, int[] group) {}

    Candidates(List<Candidate> words, LetterTable alphabet) {
        this.words = words;
        this.alphabet = alphabet;
        letters = words.stream().mapToLong(Candidate::letters).toArray();
        shows = new int[alphabet.count()][words.size()];
        Map<String, Integer> looks = new HashMap<>();
        for (int index = 0; index < words.size(); index++) {
            String cells = words.get(index).cells();
            for (int place = 0; place < cells.length(); place++) {
                for (long rest = alphabet.in(cells.charAt(place)); rest != 0; rest = LetterSets.withoutFirst(rest)) {
                    shows[LetterSets.first(rest)][index] |= 1 << place;
                }
            }
            if (!cells.equals(words.get(index).guess())) {
                addLooks(index, looks);
            }
        }
    }

    private void addLooks(int index, Map<String, Integer> looks) {
        String cells = words.get(index).cells();
        for (long rest = letters[index]; rest != 0; rest = LetterSets.withoutFirst(rest)) {
            int letter = LetterSets.first(rest);
            var look = new StringBuilder();
            for (int places = shows[letter][index]; places != 0; places &= places - 1) {
                look.append(cells.charAt(Integer.numberOfTrailingZeros(places)));
            }
            if (!alphabet.text(letter).repeat(look.length()).contentEquals(look)) {
                shows[letter][index] |= looks.computeIfAbsent(look.toString(), next -> looks.size() + 1) << PLACE_BITS;
            }
        }
    }

    LetterTable alphabet() {
        return alphabet;
    }

    int size() {
        return words.size();
    }

    int[] all() {
        return IntStream.range(0, size()).toArray();
    }

    long lettersOf(int word) {
        return letters[word];
    }

    /** The answers that any guess can get. A letter outside the alphabet misses like a word that is no candidate. */
    List<Answer> answers(String guess) {
        if (alphabet.isLetter(guess)) {
            return answers(all(), alphabet.number(guess));
        }
        int named = words.stream().map(Candidate::guess).toList().indexOf(guess);
        int[] others = IntStream.range(0, size()).filter(word -> word != named).toArray();
        var miss = new Answer(false, others);
        return named < 0 ? List.of(miss) : List.of(miss, new Answer(true, new int[] {named}));
    }

    /** The answers that a letter can get. The miss comes first, with an empty group if no word gives it. */
    List<Answer> answers(int[] group, int letter) {
        int[] shown = shows[letter];
        int[] misses = new int[group.length];
        long[] hits = new long[group.length];
        int missCount = 0;
        int hitCount = 0;
        for (int word : group) {
            if (shown[word] == 0) {
                misses[missCount++] = word;
            } else {
                hits[hitCount++] = ((long) shown[word] << Integer.SIZE) | word;
            }
        }
        List<Answer> answers = new ArrayList<>();
        answers.add(new Answer(false, Arrays.copyOf(misses, missCount)));
        Arrays.sort(hits, 0, hitCount);
        int start = 0;
        while (start < hitCount) {
            int end = start + 1;
            while (end < hitCount && hits[end] >> Integer.SIZE == hits[start] >> Integer.SIZE) {
                end++;
            }
            int[] alike = new int[end - start];
            for (int i = 0; i < alike.length; i++) {
                alike[i] = (int) hits[start + i];
            }
            answers.add(new Answer(true, alike));
            start = end;
        }
        return answers;
    }
}
