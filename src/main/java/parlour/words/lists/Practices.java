package parlour.words.lists;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import parlour.people.account.Player;
import parlour.people.account.PlayerLeaving;
import parlour.platform.storage.write.Purge;
import parlour.platform.storage.write.Transaction;
import parlour.rules.SecretEntry;
import parlour.rules.kind.Practice;

/** Deals a saved list's words until each has been won, and keeps how far each player is. */
@Service
public class Practices {
    /**
     * What a game keeps of its practice.
     *
     * @param list null if the caller keeps the history
     * @param others the words that have been learnt, apart from the game's own
     */
    public record Place(@Nullable UUID list, int others, int total) {
        public Practice shown(boolean won) {
            return new Practice(Math.min(total, won ? others + 1 : others), total);
        }
    }

    /** One entry for each game. */
    public record Deal(List<SecretEntry> entries, Place place) {}

    private final ListShelf shelf;
    private final Purge purge;

    Practices(ListShelf shelf, Purge purge) {
        this.shelf = shelf;
        this.purge = purge;
    }

    /** Empty unless the options name a list, and there is a history: the caller's own, or that of their account. */
    public Optional<Deal> deal(
            Transaction tx, PracticeOptions options, @Nullable Player player, List<SecretEntry> entries, int count) {
        String listId = options.listId();
        List<PractisedWord> given = options.practised();
        if (given != null) {
            return Optional.of(new Drill(given).deal(null, entries, count));
        }
        if (listId == null || player == null) {
            return Optional.empty();
        }
        var key = new SavedDrill.Key(player.id(), shelf.lock(tx, listId).id());
        Drill drill = tx.lock(SavedDrill.class, key).map(SavedDrill::drill).orElseGet(() -> new Drill(List.of()));
        Deal deal = drill.deal(key.listId(), entries, count);
        tx.save(new SavedDrill(key, drill));
        return Optional.of(deal);
    }

    /** The game's place as it is now, since others of the list may have been won after it was dealt. */
    public Place win(Transaction tx, Place dealt, @Nullable Long playerId, String word) {
        UUID list = dealt.list();
        if (list == null || playerId == null) {
            return dealt;
        }
        var key = new SavedDrill.Key(playerId, list);
        Drill drill = tx.lock(SavedDrill.class, key).map(SavedDrill::drill).orElse(null);
        if (drill == null || !drill.win(word)) {
            return dealt;
        }
        tx.update(new SavedDrill(key, drill));
        return new Place(list, drill.learnt() - 1, dealt.total());
    }

    @EventListener
    void deleteHistoriesOf(PlayerLeaving leaving) {
        purge.aheadOfCascade(List.of("practice"), "player_id in (?1)", leaving.ids());
    }
}
