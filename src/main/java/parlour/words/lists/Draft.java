package parlour.words.lists;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;
import parlour.platform.problem.Require;
import parlour.platform.storage.StoredJson;
import parlour.rules.kind.SecretList;
import parlour.words.letters.Alphabet;
import parlour.words.paste.PastedList;

/** A list that has been checked and is ready to store, so that the writer has only to insert it. Its title may be empty. */
record Draft(
        String title,
        String language,
        boolean strictAccents,
        List<ListEntry> entries,
        String json,
        List<PastedList.Skipped> skipped) {
    private static final int MAX_TITLE = 100;

    static Alphabet alphabet(@Nullable String language) {
        return Alphabet.of(requireNonNullElse(language, Alphabet.ENGLISH), false);
    }

    static Draft of(ListOptions options, String field, PastedList read) {
        String title = StringUtils.hasText(options.title()) ? Require.atMost("title", options.title(), MAX_TITLE) : "";
        Alphabet alphabet = alphabet(options.language());
        SecretList.checkSize(field, read.items().size());
        List<ListEntry> entries = read.items().stream()
                .map(item -> item.read(field, entry -> ListEntry.playable(entry, alphabet)))
                .toList();
        return new Draft(
                title,
                alphabet.language(),
                requireNonNullElse(options.strictAccents(), false),
                entries,
                StoredJson.write(entries),
                read.skipped());
    }
}
