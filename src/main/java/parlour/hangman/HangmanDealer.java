package parlour.hangman;

import static java.util.Objects.requireNonNullElse;
import static parlour.rules.InvalidOptionException.requireAtMost;
import static parlour.rules.InvalidOptionException.requireBetween;

import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;
import parlour.hangman.engine.Alphabet;
import parlour.hangman.engine.Figure;
import parlour.hangman.engine.Hangman;
import parlour.hangman.engine.Secret;
import parlour.hangman.words.Word;
import parlour.kind.SecretList;
import parlour.rules.Dealer;
import parlour.rules.Difficulty;
import parlour.rules.InvalidOptionException;
import parlour.rules.SecretEntry;

/** Lays the options over their preset, and picks words from the caller's list or the catalogue. */
final class HangmanDealer implements Dealer<HangmanPuzzle> {

    private static final int MAX_CATEGORY = 60;

    private final Difficulty preset;
    private final int lives;
    private final @Nullable Integer maxHints;
    private final Alphabet alphabet;
    private final Figure figure;
    private final @Nullable String category;
    private final List<String> ownWords;
    private final List<Word> catalogueWords;
    private final int choices;

    HangmanDealer(HangmanOptions options, WordShelf shelf) {
        HangmanSettings settings = options.settings();
        preset = requireNonNullElse(settings.difficulty(), Difficulty.MEDIUM);
        lives = requireBetween(
                "lives", requireNonNullElse(settings.lives(), Hangman.livesFor(preset)), 1, Hangman.MAX_LIVES);
        maxHints = settings.maxHints() == null
                ? null
                : requireBetween("maxHints", settings.maxHints(), 0, Hangman.MAX_LIVES);
        alphabet = Alphabet.of(
                requireNonNullElse(settings.language(), Alphabet.ENGLISH),
                requireNonNullElse(settings.strictAccents(), false));
        figure = requireNonNullElse(settings.figure(), Figure.GALLOWS);
        ownWords = ownWords(options, alphabet);
        if (ownWords.isEmpty() && !alphabet.isEnglish()) {
            throw new InvalidOptionException(
                    "The catalogue is English. For another 'language', give 'word' or 'words'.");
        }
        category = ownWords.isEmpty() ? shelf.category(settings.category()) : ownCategory(settings.category());
        catalogueWords = ownWords.isEmpty() ? shelf.words(preset, category) : List.of();
        choices = hasOwnSecrets() ? Set.copyOf(ownWords).size() : catalogueWords.size();
    }

    @Override
    public boolean hasOwnSecrets() {
        return !ownWords.isEmpty();
    }

    @Override
    public long choices() {
        return choices;
    }

    @Override
    public SecretEntry pick(RandomGenerator random) {
        return new SecretEntry(
                hasOwnSecrets()
                        ? ownWords.get(random.nextInt(ownWords.size()))
                        : catalogueWords
                                .get(random.nextInt(catalogueWords.size()))
                                .text());
    }

    @Override
    public HangmanPuzzle deal(SecretEntry entry, RandomGenerator random) {
        Secret secret = Secret.of(entry.secret(), alphabet);
        return new HangmanPuzzle(
                lives == Hangman.livesFor(preset) ? preset : null,
                secret.text(),
                secret.shape(),
                lives,
                maxHints,
                alphabet.language(),
                alphabet.strictAccents(),
                figure,
                category,
                !hasOwnSecrets(),
                random.nextLong());
    }

    private static List<String> ownWords(HangmanOptions options, Alphabet alphabet) {
        List<String> words = options.words();
        if (words == null) {
            return options.word() == null ? List.of() : List.of(options.word());
        }
        if (options.word() != null) {
            throw new InvalidOptionException("Give 'word' or 'words', not both.");
        }
        SecretList.checkSize("words", words.size());
        for (int i = 0; i < words.size(); i++) {
            SecretList.read(words, i, word -> Secret.of(word, alphabet));
        }
        return words;
    }

    private static @Nullable String ownCategory(@Nullable String text) {
        return StringUtils.hasText(text) ? requireAtMost("category", text, MAX_CATEGORY) : null;
    }
}
