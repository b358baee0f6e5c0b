package parlour.games.hangman;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import parlour.platform.problem.Problem;
import parlour.platform.text.Quote;
import parlour.platform.view.CommaList;
import parlour.rules.Difficulty;
import parlour.words.catalogue.Catalogue;
import parlour.words.catalogue.Word;
import parlour.words.letters.Alphabet;

/** The catalogues, as callers ask for them. Each is read when it is first used. */
@Component
class Catalogues {

    /** To it, no accent makes a letter of its own. */
    private static final Alphabet PLAIN = new Alphabet(Alphabet.ENGLISH, false);

    private final List<String> languages = Catalogue.languages();
    private final Map<String, Catalogue> loaded = new ConcurrentHashMap<>();

    List<String> languages() {
        return languages;
    }

    /** The catalogue's language that serves an alphabet's: {@code es} for {@code es-MX}. */
    Optional<String> languageFor(Alphabet alphabet) {
        return Optional.of(alphabet.baseLanguage()).filter(languages::contains);
    }

    String requireLanguageFor(Alphabet alphabet) {
        return languageFor(alphabet)
                .orElseThrow(() -> Problem.INVALID_REQUEST
                        .because("catalogue.no-such-language")
                        .field("language")
                        .with("language", alphabet.language())
                        .with("languages", new CommaList(languages)));
    }

    Catalogue catalogue(String language) {
        return loaded.computeIfAbsent(language, Catalogue::load);
    }

    /** The catalogue's spelling of a category, whatever capitals and accents it is typed with. */
    @Nullable String category(Alphabet alphabet, @Nullable String typed) {
        if (typed == null) {
            return null;
        }
        List<String> categories = catalogue(requireLanguageFor(alphabet)).categories();
        if (categories.contains(typed)) {
            return typed;
        }
        List<String> keys = PLAIN.keysOf(typed);
        return categories.stream()
                .filter(category -> PLAIN.keysOf(category).equals(keys))
                .findFirst()
                .orElseThrow(() -> Problem.INVALID_REQUEST
                        .because("catalogue.no-such-category")
                        .field("category")
                        .with("category", Quote.of(typed))
                        .with("categories", new CommaList(categories)));
    }

    List<Word> words(Alphabet alphabet, @Nullable Difficulty difficulty, @Nullable String category, Lengths lengths) {
        return lengths.select(catalogue(requireLanguageFor(alphabet)).words(difficulty, category(alphabet, category)));
    }

    /** Empty for a caller's own word, and for one that the catalogue no longer has. */
    Optional<Word> entry(HangmanPuzzle puzzle) {
        return puzzle.catalogue() ? find(puzzle.alphabet(), puzzle.secret()) : Optional.empty();
    }

    Optional<Word> find(Alphabet alphabet, String word) {
        return languageFor(alphabet).flatMap(language -> catalogue(language).find(word));
    }
}
