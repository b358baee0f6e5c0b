package parlour.contest.challenge;

import java.util.UUID;
import org.springframework.context.ApplicationEvent;

/** A challenge's view has changed. Listeners hear of it once it is durable, on the writer's thread, so they must be quick. */
public final class ChallengeChanged extends ApplicationEvent {
    private final UUID challenge;

    public ChallengeChanged(UUID challenge) {
        super(challenge);
        this.challenge = challenge;
    }

    public UUID challenge() {
        return challenge;
    }
}
