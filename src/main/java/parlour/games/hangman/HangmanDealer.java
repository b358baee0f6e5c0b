package parlour.games.hangman;

import static java.util.Objects.requireNonNullElse;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;
import parlour.games.hangman.engine.Figure;
import parlour.games.hangman.engine.Hangman;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Require;
import parlour.rules.Dealer;
import parlour.rules.Difficulty;
import parlour.rules.SecretEntry;
import parlour.rules.kind.SecretList;
import parlour.words.catalogue.Word;
import parlour.words.letters.Alphabet;
import parlour.words.letters.Secret;
import parlour.words.lists.ListEntry;
import parlour.words.lists.ListShelf;

/** Lays the options over their preset, and picks words from the caller's list or the catalogue. */
final class HangmanDealer implements Dealer<HangmanPuzzle> {

    private static final int MAX_CATEGORY = 60;

    private final Catalogues catalogues;
    private final Difficulty preset;
    private final int lives;
    private final @Nullable Integer maxHints;
    private final Alphabet alphabet;
    private final Figure figure;
    private final @Nullable String category;
    private final boolean chosenByLength;
    private final List<SecretEntry> ownWords;
    private final List<Word> catalogueWords;
    private final int choices;

    HangmanDealer(HangmanOptions options, Catalogues catalogues, ListShelf.@Nullable Words saved) {
        this.catalogues = catalogues;
        HangmanSettings settings = options.settings();
        preset = requireNonNullElse(settings.difficulty(), Difficulty.MEDIUM);
        lives = Require.between(
                "lives", requireNonNullElse(settings.lives(), Hangman.livesFor(preset)), 1, Hangman.MAX_LIVES);
        maxHints = settings.maxHints() == null
                ? null
                : Require.between("maxHints", settings.maxHints(), 0, Hangman.MAX_LIVES);
        alphabet = Alphabet.of(
                requireNonNullElse(settings.language(), saved == null ? Alphabet.ENGLISH : saved.language()),
                requireNonNullElse(settings.strictAccents(), saved != null && saved.strictAccents()));
        figure = requireNonNullElse(settings.figure(), Figure.GALLOWS);
        ownWords = ownWords(options, alphabet, saved);
        if (ListEntry.checkClue(options.clue()) != null && options.word() == null) {
            throw Problem.INVALID_REQUEST.because("hangman.clue-without-word").field("clue");
        }
        Lengths lengths = Lengths.of(settings.minLength(), settings.maxLength());
        if (ownWords.isEmpty()) {
            category = catalogues.category(alphabet, settings.category());
            List<Word> anyLength = catalogues.words(alphabet, preset, category, Lengths.ANY);
            catalogueWords = requireSome(anyLength, lengths);
            chosenByLength = catalogueWords.size() < anyLength.size();
        } else if (lengths.equals(Lengths.ANY)) {
            category = ownCategory(settings.category());
            catalogueWords = List.of();
            chosenByLength = false;
        } else {
            throw Problem.INVALID_REQUEST
                    .because("hangman.length-with-own-words")
                    .field(settings.minLength() != null ? "minLength" : "maxLength");
        }
        choices = hasOwnSecrets()
                ? (int) ownWords.stream().map(SecretEntry::secret).distinct().count()
                : catalogueWords.size();
    }

    @Override
    public boolean hasOwnSecrets() {
        return !ownWords.isEmpty();
    }

    @Override
    public List<SecretEntry> ownEntries() {
        return ownWords;
    }

    @Override
    public long choices() {
        return choices;
    }

    @Override
    public SecretEntry pick(RandomGenerator random) {
        return hasOwnSecrets()
                ? ownWords.get(random.nextInt(ownWords.size()))
                : new SecretEntry(catalogueWords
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
                givenCategory(entry),
                ListEntry.checkClue(entry.clue()),
                !hasOwnSecrets(),
                chosenByLength ? Boolean.TRUE : null,
                random.nextLong());
    }

    /** A short word is hard to find by its letters alone, so an easy game says what it is about. */
    private @Nullable String givenCategory(SecretEntry entry) {
        return preset == Difficulty.EASY && category == null && !hasOwnSecrets()
                ? catalogues.find(alphabet, entry.secret()).map(Word::category).orElse(null)
                : null;
    }

    private static List<SecretEntry> ownWords(
            HangmanOptions options, Alphabet alphabet, ListShelf.@Nullable Words saved) {
        List<String> words = options.words();
        if (saved != null) {
            if (words != null || options.word() != null) {
                throw Problem.INVALID_REQUEST.because("hangman.list-and-words").field("listId");
            }
            return saved.entries();
        }
        if (options.practised() != null) {
            throw Problem.INVALID_REQUEST.because("practice.no-list").field("listId");
        }
        if (words == null) {
            return options.word() == null ? List.of() : List.of(new SecretEntry(options.word(), options.clue()));
        }
        if (options.word() != null) {
            throw Problem.INVALID_REQUEST.because("hangman.word-and-words").field("words");
        }
        SecretList.checkSize("words", words.size());
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            SecretList.read("words", i + 1, word, () -> Secret.of(word, alphabet));
        }
        return words.stream().map(SecretEntry::new).toList();
    }

    private static List<Word> requireSome(List<Word> anyLength, Lengths lengths) {
        if (anyLength.isEmpty()) {
            throw Problem.INVALID_REQUEST
                    .because("catalogue.none-of-difficulty")
                    .field("category");
        }
        List<Word> words = lengths.select(anyLength);
        if (words.isEmpty()) {
            IntSummaryStatistics found = anyLength.stream()
                    .mapToInt(word -> Secret.lengthOf(word.text()))
                    .summaryStatistics();
            throw Problem.INVALID_REQUEST
                    .because("catalogue.none-of-length")
                    .field(lengths.max() < found.getMin() ? "maxLength" : "minLength")
                    .with("shortest", found.getMin())
                    .with("longest", found.getMax());
        }
        return words;
    }

    private static @Nullable String ownCategory(@Nullable String text) {
        return StringUtils.hasText(text) ? Require.atMost("category", text, MAX_CATEGORY) : null;
    }
}
