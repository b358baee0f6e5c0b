package parlour.words.lists;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import parlour.people.account.Caller;
import parlour.people.account.Player;
import parlour.people.account.PlayerLeaving;
import parlour.platform.problem.Problem;
import parlour.platform.retry.Receipts;
import parlour.platform.retry.RetryKey;
import parlour.platform.storage.Ids;
import parlour.platform.storage.write.Command;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Purge;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Transaction;
import parlour.platform.storage.write.Writer;
import parlour.platform.view.Lines;
import parlour.platform.view.Page;
import parlour.platform.work.LargeWork;
import parlour.rules.SecretEntry;
import parlour.words.paste.Layout;
import parlour.words.paste.PastedList;

/** What the owner of a list does with it. */
@Service
public class WordLists {
    private static final int MAX_PAGE = 100;

    private final ListShelf shelf;
    private final MissedWords missedWords;
    private final Purge purge;
    private final EntityManager entities;
    private final Writer writer;
    private final Receipts receipts;
    private final LargeWork largeWork;
    private final Clock clock;

    WordLists(
            ListShelf shelf,
            MissedWords missedWords,
            Purge purge,
            EntityManager entities,
            Writer writer,
            Receipts receipts,
            LargeWork largeWork,
            Clock clock) {
        this.shelf = shelf;
        this.missedWords = missedWords;
        this.purge = purge;
        this.entities = entities;
        this.writer = writer;
        this.receipts = receipts;
        this.largeWork = largeWork;
        this.clock = clock;
    }

    public Preview preview(Lines text, @Nullable Layout layout, @Nullable String language) {
        return largeWork.run(
                PastedList.size(text), () -> Preview.of(PastedList.read(text, layout), Draft.alphabet(language)));
    }

    public ListView create(ListOptions options, @Nullable String key, Caller caller) {
        Player owner = caller.signedIn();
        var retry = RetryKey.of(key, owner.id(), "list", options);
        Draft draft = draft(options, owner);
        Command<UUID> add = tx -> {
            var list = new SavedList(Ids.next(clock.instant()), owner);
            list.fill(draft);
            tx.insert(list);
            tx.insert(new ListText(list.id(), draft.json()));
            return list.id();
        };
        String id = writer.write(caller, Scope.adding(draft.entries().size()), tx -> receipts.once(tx, retry, add))
                .toString();
        ListView stored = find(id, owner);
        return new ListView(stored.summary(), stored.entries(), draft.skipped());
    }

    public ListView find(String id, Player owner) {
        SavedList list = own(id, owner);
        return new ListView(list.summary(), shelf.entries(list), List.of());
    }

    /** Newest first. */
    public Page<ListSummary> page(Player owner, int limit, @Nullable String cursor) {
        List<SavedList> found = entities.createQuery(
                        "from SavedList where ownerId = :owner and id < :before order by ownerId, id desc",
                        SavedList.class)
                .setParameter("owner", owner.id())
                .setParameter("before", Ids.before(cursor).orElseThrow(Page::badCursor))
                .setMaxResults(Page.checkLimit(limit, MAX_PAGE) + 1)
                .getResultList();
        return Page.of(found, limit, SavedList::summary, last -> last.id().toString());
    }

    /** A setting that is left out stays as it is. */
    public ListView replace(String id, ListOptions options, Caller caller) {
        Draft draft = draft(own(id, caller.signedIn()).completing(options), caller.signedIn());
        ListSummary after = writer.write(caller, Scope.adding(draft.entries().size()), tx -> {
            SavedList list = shelf.lock(tx, id);
            Integer version = options.version();
            if (version != null && version != list.revision()) {
                return requireRetry(tx, list, version, draft);
            }
            list.fill(draft);
            // With the old text unread, all of the new one is charged, as all of it is written.
            tx.update(new ListText(list.id(), draft.json()));
            return list.summary();
        });
        return new ListView(after, draft.entries(), draft.skipped());
    }

    public void delete(String id, Player owner) {
        delete(own(id, owner).id());
    }

    /** For the operator. */
    public ListSummary offer(String id, boolean toEveryone) {
        return writer.write(Payer.NOBODY, Scope.UPKEEP, tx -> {
            SavedList list = shelf.lock(tx, id);
            list.offer(toEveryone);
            return list.summary();
        });
    }

    /** One at a time, since a command holds all that it deletes in memory, and a list can be a megabyte. */
    @EventListener
    void deleteListsOf(PlayerLeaving leaving) {
        entities.createQuery("select id from SavedList where ownerId in :owners", UUID.class)
                .setParameter("owners", leaving.ids())
                .getResultList()
                .forEach(this::delete);
    }

    private void delete(UUID list) {
        purge.aheadOfCascade(List.of("practice"), "list_id = ?1", list);
        writer.run(Payer.NOBODY, Scope.BULK, tx -> tx.execute("delete from SavedList where id = ?1", list));
    }

    private Draft draft(ListOptions options, Player owner) {
        Lines text = options.list();
        List<ListEntry> entries = options.entries();
        String challenge = options.challenge();
        if (Stream.of(text, entries, challenge).filter(Objects::nonNull).count() != 1) {
            throw Problem.INVALID_REQUEST.because("list.one-source").field("list");
        }
        if (text != null) {
            return largeWork.run(
                    PastedList.size(text), () -> Draft.of(options, "list", PastedList.read(text, options.layout())));
        }
        if (challenge != null) {
            ListShelf.Words missed = missedWords.in(challenge, owner);
            return literal(
                    options.orElse("", missed.language(), missed.strictAccents()), "challenge", missed.entries());
        }
        return literal(
                options,
                "entries",
                requireNonNull(entries).stream().map(ListEntry::toSecret).toList());
    }

    private Draft literal(ListOptions options, String field, List<SecretEntry> entries) {
        return largeWork.run(entries.size(), () -> Draft.of(options, field, PastedList.literal(entries)));
    }

    /** A change that is sent again, because its answer was lost, finds that the next version is its own work. */
    private static ListSummary requireRetry(Transaction tx, SavedList list, int version, Draft draft) {
        if (version + 1 == list.revision()
                && list.hasSettingsOf(draft)
                && tx.lock(ListText.class, list.id()).orElseThrow().holds(draft.json())) {
            return list.summary();
        }
        throw Problem.CHANGED.because("list.changed").field("version").with("version", list.revision());
    }

    private SavedList own(String id, Player owner) {
        SavedList list = shelf.find(id);
        if (!list.isOwnedBy(owner)) {
            throw Problem.FORBIDDEN.because("list.not-yours");
        }
        return list;
    }
}
