package parlour.contest.challenge.results;

import static java.util.Objects.requireNonNull;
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
import java.util.function.Predicate;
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
            @Nullable Integer finished,

            @Schema(description = "How many have begun it. Only with `group`, and if it is `yours`.") @Nullable Integer begun,

            @Schema(description = "How many of those have finished every round.") @Nullable Integer completed)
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

    private enum Source {
        CREATED("Challenge c where c.creatorId = :value", "c.id desc"),
        JOINED(
                "Entry e join Challenge c on c.id = e.key.challengeId where e.key.playerId = :value and not e.removed",
                "c.id desc"),
        /** The order names every column of the index, or H2 would sort all of the group's challenges. */
        SET_FOR_GROUP("Challenge c where c.groupId = :value", "c.groupId, c.kind, c.id desc");

        final String from;
        final String order;

        Source(String from, String order) {
            this.from = from;
            this.order = order;
        }
    }

    private record Turnout(int begun, int completed) {
        Turnout plus(Turnout others) {
            return new Turnout(begun + others.begun, completed + others.completed);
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
        BiConsumer<Source, Object> add = (source, value) -> entities.createQuery(
                        "select c from " + source.from
                                + " and c.kind = :kind and not c.deleted and c.id < :before order by " + source.order,
                        Challenge.class)
                .setParameter("value", value)
                .setParameter("kind", kind.name())
                .setParameter("before", before)
                .setMaxResults(count)
                .getResultList()
                .forEach(challenge -> found.put(challenge.id(), challenge));
        if (groupId == null) {
            add.accept(Source.CREATED, player.id());
            add.accept(Source.JOINED, player.id());
        }
        if (group != null) {
            add.accept(Source.SET_FOR_GROUP, group);
        }

        Page<Challenge> page = Page.of(
                List.copyOf(found.values()),
                limit,
                challenge -> challenge,
                last -> last.id().toString());
        Map<UUID, Integer> finished = finishedBy(player, page.items());
        Instant now = clock.instant();
        boolean hosts = group != null && !player.isMemberOf(group);
        Predicate<Challenge> managed = challenge -> hosts || challenge.isCreatedBy(player);
        Map<UUID, Turnout> turnouts = groupId == null
                ? Map.of()
                : turnouts(page.items().stream().filter(managed).toList());
        return page.map(challenge -> {
            Turnout turnout = turnouts.get(challenge.id());
            return new Listed(
                    challenge.facts(managed.test(challenge), now),
                    challenge.isCreatedBy(player),
                    finished.get(challenge.id()),
                    turnout == null ? null : turnout.begun(),
                    turnout == null ? null : turnout.completed());
        });
    }

    private Map<UUID, Turnout> turnouts(List<Challenge> challenges) {
        Map<UUID, Challenge> byId = challenges.stream().collect(toMap(Challenge::id, challenge -> challenge));
        Map<UUID, Turnout> turnouts = challenges.stream().collect(toMap(Challenge::id, _ -> new Turnout(0, 0)));
        entities.createQuery("""
        select e.key.challengeId, e.totals.finished, count(*) from Entry e
        where e.key.challengeId in :ids and e.started > 0 and not e.removed
        group by e.key.challengeId, e.totals.finished""", Object[].class)
                .setParameter("ids", byId.keySet())
                .getResultList()
                .forEach(row -> {
                    int players = ((Long) row[2]).intValue();
                    boolean completed = row[1].equals(
                            requireNonNull(byId.get((UUID) row[0])).rounds());
                    turnouts.merge((UUID) row[0], new Turnout(players, completed ? players : 0), Turnout::plus);
                });
        return turnouts;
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
