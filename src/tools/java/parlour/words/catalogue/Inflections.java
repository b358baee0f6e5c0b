package parlour.words.catalogue;

import static parlour.words.catalogue.Sense.PartOfSpeech.ADJ;
import static parlour.words.catalogue.Sense.PartOfSpeech.ADV;
import static parlour.words.catalogue.Sense.PartOfSpeech.NOUN;
import static parlour.words.catalogue.Sense.PartOfSpeech.VERB;

import java.util.Set;
import java.util.stream.Stream;
import parlour.words.catalogue.Sense.PartOfSpeech;

/** Spots plurals, verb forms, comparatives and forms in -ly and -ness, many of which have WordNet entries of their own. */
record Inflections(WordNet wordNet, Set<String> spellings) {

    /** For a word that WordNet has. */
    boolean isInflected(String word) {
        return wordNet.isIrregularForm(word)
                || (!word.endsWith("ss") && (adds(word, "s", NOUN) || adds(word, "s", VERB)))
                || adds(word, "es", NOUN)
                || adds(word, "ed", VERB)
                || adds(word, "ing", VERB)
                || adds(word, "est", ADJ)
                || (adds(word, "er", ADJ) && wordNet.has(word, ADJ))
                || adds(word, "ness", ADJ)
                || (word.endsWith("ly") && wordNet.senses(word).get(0).partOfSpeech() == ADV);
    }

    private boolean adds(String word, String suffix, PartOfSpeech part) {
        if (!word.endsWith(suffix) || word.length() < suffix.length() + 2) {
            return false;
        }
        String stem = word.substring(0, word.length() - suffix.length());
        Stream<String> bases = suffix.equals("s")
                ? Stream.of(stem)
                : Stream.of(stem, stem + "e", stem.replaceAll("i$", "y"), stem.replaceAll("(.)\\1$", "$1"));
        return bases.anyMatch(base -> base.length() > 2 && spellings.contains(base) && wordNet.has(base, part));
    }
}
