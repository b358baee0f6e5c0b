package parlour.words.catalogue;

import java.util.regex.Pattern;

/**
 * One meaning of a word in WordNet.
 *
 * @param topic the number of WordNet's lexicographer file, such as 5 for animals
 * @param proper whether the word takes a capital in this meaning
 */
record Sense(PartOfSpeech partOfSpeech, int topic, boolean proper, String gloss) {

    static final int LONGEST_DEFINITION = 120;

    private static final Pattern ASIDE = Pattern.compile("\\([^()]*\\)");
    private static final Pattern EXAMPLES = Pattern.compile("[;:\"]|--|\\be\\.g\\.|\\bi\\.e\\.");
    private static final Pattern TRAILING_CLAUSE = Pattern.compile(
            "^(.{30," + LONGEST_DEFINITION + "}?),? (especially|usually|typically|often|such as|including) ");

    /** The gloss's first clause, without asides and examples. */
    String definition() {
        String plain = ASIDE.matcher(ASIDE.matcher(gloss).replaceAll("")).replaceAll("");
        String clause = EXAMPLES.split(plain, 2)[0]
                .replace('`', '\'')
                .replaceAll(" +", " ")
                .replace(" ,", ",")
                .replaceAll("^[ ,]+|[ ,]+$|(?<!etc)\\.\\s*$", "");
        var shorter = TRAILING_CLAUSE.matcher(clause);
        return clause.length() > LONGEST_DEFINITION && shorter.find()
                ? shorter.group(1).replaceAll(" (and|or|but|that is|which is)$", "")
                : clause;
    }

    /** In the order that breaks a tie between equally common uses. */
    enum PartOfSpeech {
        NOUN,
        ADJ,
        VERB,
        ADV
    }
}
