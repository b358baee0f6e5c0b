package parlour.words.lists;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.UUID;
import parlour.people.account.Player;
import parlour.platform.text.Sentence;

/** A list without its entries, which {@link ListText} has. */
@Entity
@Table(name = "word_list")
class SavedList {
    @Id
    private UUID id;

    private long ownerId;
    /** Empty unless its owner gave one. */
    private String title = "";

    private String language = "";
    private boolean strictAccents;
    private int size;
    private boolean offered;

    /** Counts the changes to the entries, so that no instance deals from a copy that is out of date. */
    private int revision;

    protected SavedList() {}

    SavedList(UUID id, Player owner) {
        this.id = id;
        this.ownerId = owner.id();
    }

    UUID id() {
        return id;
    }

    int revision() {
        return revision;
    }

    /** The options, with its own settings for those that they leave out. */
    ListOptions completing(ListOptions options) {
        return options.orElse(title, language, strictAccents);
    }

    boolean isOwnedBy(Player player) {
        return player.id() == ownerId;
    }

    /** It stops being public, since the operator has not seen what it now holds. */
    void fill(Draft draft) {
        title = draft.title();
        language = draft.language();
        strictAccents = draft.strictAccents();
        size = draft.entries().size();
        offered = false;
        revision++;
    }

    boolean hasSettingsOf(Draft draft) {
        return title.equals(draft.title())
                && language.equals(draft.language())
                && strictAccents == draft.strictAccents();
    }

    void offer(boolean toEveryone) {
        offered = toEveryone;
    }

    ListSummary summary() {
        return new ListSummary(
                id,
                title.isEmpty()
                        ? Sentence.of("list.untitled")
                        : Sentence.of("list.title").with("title", title),
                language,
                strictAccents,
                size,
                revision,
                offered);
    }
}
