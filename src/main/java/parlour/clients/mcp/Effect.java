package parlour.clients.mcp;

import java.util.Map;

/** What a tool does to stored games. A client asks its user by this, and assumes the worst of an unmarked tool. */
enum Effect {
    READS,
    /** Each call adds a game or a move. */
    ADDS,
    /** A second call adds nothing to the first. */
    ADDS_ONCE,
    /** Takes for good something that the player had: the game, or its place in the ranking. */
    FORFEITS;

    Map<String, Boolean> annotations() {
        return Map.of(
                "readOnlyHint",
                this == READS,
                "destructiveHint",
                this == FORFEITS,
                "idempotentHint",
                this != ADDS,
                "openWorldHint",
                false);
    }
}
