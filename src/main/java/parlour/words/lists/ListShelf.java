package parlour.words.lists;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Component;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.Ids;
import parlour.platform.storage.write.Transaction;
import parlour.rules.SecretEntry;
import parlour.words.letters.Alphabet;

/** Saved lists as games use them: by their id alone, whoever owns them. */
@Component
public class ListShelf {
    private static final int MAX_CACHED_ENTRIES = 30_000;
    private static final int MAX_OFFERED = 200;

    /** What a game is dealt from. */
    public record Words(String language, boolean strictAccents, List<SecretEntry> entries) {}

    private record Revision(UUID list, int number) {}

    private final EntityManager entities;
    private final Cache<Revision, List<ListEntry>> read = Caffeine.newBuilder()
            .maximumWeight(MAX_CACHED_ENTRIES)
            .<Revision, List<ListEntry>>weigher((_, entries) -> entries.size())
            .build();

    ListShelf(EntityManager entities) {
        this.entities = entities;
    }

    public Words words(String id) {
        SavedList list = find(id);
        return new Words(
                list.summary().language(),
                list.summary().strictAccents(),
                entries(list).stream().map(ListEntry::toSecret).toList());
    }

    /** The public lists in a language, or in a regional form of it. */
    public List<ListSummary> offeredIn(Alphabet alphabet) {
        return entities
                .createQuery(
                        "from SavedList where offered = true and language || '-' like :start order by title, id",
                        SavedList.class)
                .setParameter("start", alphabet.baseLanguage() + "-%")
                .setMaxResults(MAX_OFFERED)
                .getResultList()
                .stream()
                .map(SavedList::summary)
                .toList();
    }

    SavedList find(String id) {
        return Ids.parse(id).map(found -> entities.find(SavedList.class, found)).orElseThrow(ListShelf::notFound);
    }

    SavedList lock(Transaction tx, String id) {
        return Ids.parse(id)
                .flatMap(found -> tx.lockEntity(SavedList.class, found))
                .orElseThrow(ListShelf::notFound);
    }

    /** Outside the writer, as what a command reads may yet be rolled back. */
    List<ListEntry> entries(SavedList list) {
        return read.get(
                new Revision(list.id(), list.revision()),
                _ -> Optional.ofNullable(entities.find(ListText.class, list.id()))
                        .orElseThrow(ListShelf::notFound)
                        .entries());
    }

    private static Refusal notFound() {
        return Problem.NOT_FOUND.because("list.not-found");
    }
}
