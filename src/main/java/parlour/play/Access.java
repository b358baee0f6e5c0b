package parlour.play;

import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlour.kind.GameKind;
import parlour.player.Player;
import parlour.problem.Problem;
import parlour.storage.Ids;

/** Who may reach a game: anyone with its id, unless it has an owner. */
final class Access {
    private Access() {}

    /** @param lookup reads or locks a game by its id */
    static Game game(
            GameKind<?, ?, ?> kind, String id, @Nullable Player player, Function<UUID, Optional<Game>> lookup) {
        Game game = Ids.parse(id)
                .flatMap(lookup)
                .filter(found -> found.isOf(kind))
                .orElseThrow(() -> Problem.NOT_FOUND.because(
                        "No " + kind.name() + " game has this id. POST /" + kind.name() + " starts a new one."));
        Long owner = game.ownerId();
        if (owner != null && owner != Player.required(player).id()) {
            throw Problem.NOT_YOUR_GAME.because("This game belongs to another player. Use their token.");
        }
        return game;
    }
}
