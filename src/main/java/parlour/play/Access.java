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
        return game(kind, id, player, lookup, (challenge, reader) -> false);
    }

    /** The same for reading, which more people may do than move. */
    static Game game(
            GameKind<?, ?, ?> kind,
            String id,
            @Nullable Player player,
            Function<UUID, Optional<Game>> lookup,
            RoundReaders readers) {
        Game game = Ids.parse(id)
                .flatMap(lookup)
                .filter(found -> found.isOf(kind))
                .orElseThrow(() -> Problem.NOT_FOUND.because(
                        "No " + kind.name() + " game has this id. POST /" + kind.name() + " starts a new one."));
        Long owner = game.ownerId();
        UUID challenge = game.challengeId();
        if (owner != null
                && owner != Player.required(player).id()
                && (challenge == null || !readers.mayRead(challenge, Player.required(player)))) {
            throw Problem.NOT_YOUR_GAME.because("This game belongs to another player. Use their token.");
        }
        return game;
    }
}
