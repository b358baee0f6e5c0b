package parlour.contest.challenge.results;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import parlour.contest.challenge.Challenge;
import parlour.contest.challenge.ChallengeFacts;
import parlour.people.account.Player;
import parlour.people.group.GroupAccess;
import parlour.platform.storage.Ids;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
import parlour.platform.view.Page;
import parlour.platform.view.Printable;
import parlour.rules.kind.GameKind;

/** Finds again the challenges that a player made, has joined, or was set as a member of a group. */
@Service
public class OwnChallenges {
    private static final int MAX_PAGE = 100;

    @Schema(name = "ListedChallenge")
    public record Listed(
            @JsonUnwrapped ChallengeFacts facts,
            @JsonIgnore boolean created,

            @Schema(description = "How many of its rounds the caller has finished. Null until they join or begin.")
            @Nullable Integer finished)
            implements Printable {
        @Override
        public String toText(Phrasebook book) {
            Sentence made = Sentence.of(created ? "challenge.created-by-you" : "challenge.created")
                    .with("createdAt", facts.createdAt());
            Sentence line = finished == null
                    ? made
                    : Sentence.of("challenge.created-and-played")
                            .with("created", made)
                            .with("finished", finished);
            return facts.heading(book) + "\n" + book.say(line);
        }
    }

    private final EntityManager entities;
    private final GroupAccess groups;
    private final Clock clock;

    OwnChallenges(EntityManager entities, GroupAccess groups, Clock clock) {
        this.groups = groups;
        this.entities = entities;
        this.clock = clock;
    }

    /** Newest first. With a group, all that are set for it and no others. */
    public Page<Listed> page(
            GameKind<?, ?, ?> kind, Player player, @Nullable String groupId, int limit, @Nullable String cursor) {
        UUID group = groupId == null ? player.groupId() : groups.asHostOrMember(groupId, player);
        int count = Page.checkLimit(limit, MAX_PAGE) + 1;
        UUID before = Ids.before(cursor).orElseThrow(Page::badCursor);
        // A query for each, as neither database would use its indexes for an "or".
        var found = new TreeMap<UUID, Challenge>(Comparator.reverseOrder());
        BiConsumer<String, Object> add = (from, value) -> entities.createQuery(
                        "select c from " + from
                                + " and c.kind = :kind and not c.deleted and c.id < :before order by c.id desc",
                        Challenge.class)
                .setParameter("value", value)
                .setParameter("kind", kind.name())
                .setParameter("before", before)
                .setMaxResults(count)
                .getResultList()
                .forEach(challenge -> found.put(challenge.id(), challenge));
        if (groupId == null) {
            add.accept("Challenge c where c.creatorId = :value", player.id());
            add.accept(
                    "Entry e join Challenge c on c.id = e.key.challengeId where e.key.playerId = :value and not e.removed",
                    player.id());
        }
        if (group != null) {
            add.accept("Challenge c where c.groupId = :value", group);
        }

        Page<Challenge> page = Page.of(
                List.copyOf(found.values()),
                limit,
                challenge -> challenge,
                last -> last.id().toString());
        Map<UUID, Integer> finished = finishedBy(player, page.items());
        Instant now = clock.instant();
        boolean hosts = group != null && !player.isMemberOf(group);
        return page.map(challenge -> new Listed(
                challenge.facts(hosts || challenge.isCreatedBy(player), now),
                challenge.isCreatedBy(player),
                finished.get(challenge.id())));
    }

    private Map<UUID, Integer> finishedBy(Player player, List<Challenge> challenges) {
        return entities
                .createQuery("""
                        select e.key.challengeId, e.totals.finished from Entry e
                        where e.key.playerId = :player and e.key.challengeId in :ids and not e.removed""", Object[].class)
                .setParameter("player", player.id())
                .setParameter("ids", challenges.stream().map(Challenge::id).toList())
                .getResultList()
                .stream()
                .collect(toMap(row -> (UUID) row[0], row -> (Integer) row[1]));
    }
}
