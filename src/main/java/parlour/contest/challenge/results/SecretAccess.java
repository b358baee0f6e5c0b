package parlour.contest.challenge.results;

import java.time.Clock;
import java.util.UUID;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Component;
import parlour.contest.challenge.Challenge;
import parlour.contest.challenge.ChallengeStore;
import parlour.contest.challenge.playing.Entries;
import parlour.people.account.Player;
import parlour.platform.problem.Problem;
import parlour.play.game.RoundReaders;
import parlour.rules.kind.GameKind;

/** Who may see a challenge's secrets and its players' moves: its creator, unless they are racing in it. */
@Component
class SecretAccess implements RoundReaders {
    private final ChallengeStore store;
    private final Entries entries;
    private final Clock clock;

    SecretAccess(ChallengeStore store, @Lazy Entries entries, Clock clock) {
        this.store = store;
        this.entries = entries;
        this.clock = clock;
    }

    Challenge revealedTo(Player reader, GameKind<?, ?, ?> kind, String id) {
        Challenge challenge = store.own(kind, id, reader);
        if (isRacing(reader, challenge)) {
            throw Problem.FORBIDDEN.because("race.creator-racing");
        }
        return challenge;
    }

    @Override
    public boolean mayRead(UUID id, Player reader) {
        return store.find(id)
                .filter(challenge -> store.isManagedBy(challenge, reader) && !isRacing(reader, challenge))
                .isPresent();
    }

    private boolean isRacing(Player player, Challenge challenge) {
        return challenge.isRace()
                && challenge.chosenByService()
                && !challenge.isFinal(clock.instant())
                && entries.placeOf(challenge.id(), player.id())
                        .filter(place -> place.totals().finished() < challenge.rounds())
                        .isPresent();
    }
}
