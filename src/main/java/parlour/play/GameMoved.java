package parlour.play;

import java.util.UUID;
import org.springframework.context.ApplicationEvent;

/** A move has changed a game. Listeners hear of it once it is durable, on the writer's thread, so they must be quick. */
public final class GameMoved extends ApplicationEvent {
    private final UUID game;

    GameMoved(UUID game) {
        super(game);
        this.game = game;
    }

    public UUID game() {
        return game;
    }
}
