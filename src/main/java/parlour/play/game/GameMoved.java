package parlour.play.game;

import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEvent;

/** A move has changed a game. Listeners hear of it once it is durable, on the writer's thread, so they must be quick. */
public final class GameMoved extends ApplicationEvent {
    private final UUID game;
    private final @Nullable UUID challenge;

    GameMoved(UUID game, @Nullable UUID challenge) {
        super(game);
        this.game = game;
        this.challenge = challenge;
    }

    public UUID game() {
        return game;
    }

    /** The challenge that the game is a round of. */
    public @Nullable UUID challenge() {
        return challenge;
    }
}
