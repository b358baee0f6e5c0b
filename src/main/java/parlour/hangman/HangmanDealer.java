package parlour.hangman;

import static java.util.Objects.requireNonNullElse;
import static parlour.rules.InvalidOptionException.requireBetween;

import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;
import parlour.game.SecretList;
import parlour.hangman.engine.Alphabet;
import parlour.hangman.engine.Figure;
import parlour.hangman.engine.Hangman;
import parlour.hangman.engine.Secret;
import parlour.hangman.words.Word;
import parlour.rules.Dealer;
import parlour.rules.Difficulty;
import parlour.rules.InvalidOptionException;

/** Lays the options over their preset, and picks words from the caller's list or the catalogue. */
final class HangmanDealer implements Dealer<HangmanPuzzle> {

    private static final int MAX_CATEGORY = 60;

    private final Difficulty preset;
    private final int lives;
    private final Alphabet alphabet;
    private final Figure figure;
    private final @Nullable String category;
    private final List<String> ownWords;
    private final List<Word> catalogueWords;

    HangmanDealer(HangmanOptions options, WordShelf shelf) {
        preset = requireNonNullElse(options.difficulty(), Difficulty.MEDIUM);
        lives = requireBetween(
                "lives", requireNonNullElse(options.lives(), Hangman.livesFor(preset)), 1, Hangman.MAX_LIVES);
        alphabet = Alphabet.of(
                requireNonNullElse(options.language(), Alphabet.ENGLISH),
                requireNonNullElse(options.strictAccents(), false));
        figure = requireNonNullElse(options.figure(), Figure.GALLOWS);
        ownWords = ownWords(options, alphabet);
        if (ownWords.isEmpty() && !alphabet.isEnglish()) {
            throw new InvalidOptionException(
                    "The catalogue is English. For another 'language', give 'word' or 'words'.");
        }
        category = ownWords.isEmpty() ? shelf.category(options.category()) : ownCategory(options.category());
        catalogueWords = ownWords.isEmpty() ? shelf.words(preset, category) : List.of();
    }

    @Override
    public boolean hasOwnSecrets() {
        return !ownWords.isEmpty();
    }

    @Override
    public long choices() {
        return hasOwnSecrets() ? ownWords.size() : catalogueWords.size();
    }

    @Override
    public String pick(RandomGenerator random) {
        int index = random.nextInt((int) choices());
        return hasOwnSecrets() ? ownWords.get(index) : catalogueWords.get(index).text();
    }

    @Override
    public HangmanPuzzle deal(String word, RandomGenerator random) {
        Secret secret = Secret.of(word, alphabet);
        return new HangmanPuzzle(
                lives == Hangman.livesFor(preset) ? preset : null,
                secret.text(),
                secret.shape(),
                lives,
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
        if (text != null && text.codePointCount(0, text.length()) > MAX_CATEGORY) {
            throw new InvalidOptionException("'category' can have at most " + MAX_CATEGORY + " characters.");
        }
        return StringUtils.hasText(text) ? text : null;
    }
}
