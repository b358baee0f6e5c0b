package parlour.contest.challenge.setting;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Service;
import parlour.contest.challenge.Challenge;
import parlour.contest.challenge.playing.Entries;
import parlour.platform.problem.Problem;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
import parlour.platform.view.Printable;
import parlour.rules.kind.Chance;

/** Gives races their codes, and finds a race by its code. */
@Service
public class JoinCodes {
    private static final Duration LIFE = Duration.ofDays(1);

    @Schema(name = "RaceToJoin")
    public record Race(
            String game,
            UUID id,
            Sentence title,

            @Schema(description = "Only for a group's race, which its members join as themselves, until it closes.")
            @JsonInclude(JsonInclude.Include.NON_NULL)
            @Nullable UUID group)
            implements Printable {
        @Override
        public String toText(Phrasebook book) {
            return book.say(title) + "\n/" + game + "/challenges/" + id;
        }
    }

    private final EntityManager entities;
    private final Entries entries;
    private final Clock clock;

    JoinCodes(EntityManager entities, @Lazy Entries entries, Clock clock) {
        this.entities = entities;
        this.entries = entries;
        this.clock = clock;
    }

    public Race find(String typed) {
        return JoinCode.read(typed)
                .flatMap(this::newestWith)
                .filter(this::isActive)
                .map(race -> new Race(race.kind(), race.id(), race.title(), groupToJoin(race)))
                .orElseThrow(() -> Problem.NOT_FOUND.because("race.wrong-code").field("code"));
    }

    String unused() {
        return JoinCode.endless(Chance.from(null))
                .filter(code -> newestWith(code).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    private Optional<Challenge> newestWith(String code) {
        return entities
                .createQuery(
                        "from Challenge where joinCode = :code and nextId is null and not deleted order by id desc",
                        Challenge.class)
                .setParameter("code", code)
                .setMaxResults(1)
                .getResultList()
                .stream()
                .findFirst();
    }

    /** A group's id lets anyone ask to join it, which only a race that can still be played calls for. */
    private @Nullable UUID groupToJoin(Challenge race) {
        return race.isClosed(clock.instant()) ? null : race.groupId();
    }

    private boolean isActive(Challenge race) {
        Instant since = clock.instant().minus(LIFE);
        return race.activeAt().isAfter(since) || entries.countActive(race.id(), since) > 0;
    }
}
