package parlour.games.hangman;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.platform.problem.Require;
import parlour.words.catalogue.Word;
import parlour.words.letters.Secret;

/** How many letters a word from the catalogue may have. */
record Lengths(int min, int max) {

    static final Lengths ANY = new Lengths(1, Secret.MAX_CODE_POINTS);

    static Lengths of(@Nullable Integer minLength, @Nullable Integer maxLength) {
        int min = Require.between("minLength", requireNonNullElse(minLength, ANY.min), ANY.min, ANY.max);
        return new Lengths(min, Require.between("maxLength", requireNonNullElse(maxLength, ANY.max), min, ANY.max));
    }

    List<Word> select(List<Word> words) {
        return equals(ANY) ? words : words.stream().filter(this::allows).toList();
    }

    private boolean allows(Word word) {
        int length = Secret.lengthOf(word.text());
        return length >= min && length <= max;
    }
}
