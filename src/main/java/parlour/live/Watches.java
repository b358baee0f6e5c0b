package parlour.live;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import parlour.people.account.Caller;
import parlour.people.account.CurrentPlayers;
import parlour.people.account.Players;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.storage.Ids;
import parlour.platform.storage.write.Transaction;
import parlour.platform.storage.write.Writer;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
import parlour.platform.view.Printable;
import parlour.play.game.GameHistories;
import parlour.play.game.GameHistory;
import parlour.play.game.WatchedGame;
import parlour.rules.kind.GameKind;

/** Lets a game's players show it to others. */
@Service
public class Watches {

    @Schema(name = "Watch")
    public record Opened(
            @Schema(description = "For `GET /watch/{id}`. Whoever has it can see the game, but not move in it.")
            UUID id)
            implements Printable {

        @Override
        public String toText(Phrasebook book) {
            return book.say(Sentence.of("watch.opened").with("id", id));
        }
    }

    private final EntityManager entities;
    private final GameHistories histories;
    private final Players players;
    private final Writer writer;
    private final Clock clock;

    Watches(EntityManager entities, GameHistories histories, Players players, Writer writer, Clock clock) {
        this.entities = entities;
        this.histories = histories;
        this.players = players;
        this.writer = writer;
        this.clock = clock;
    }

    /** A game has one watch, so asking again is safe. */
    public Opened open(GameKind<?, ?, ?> kind, String id, Caller caller) {
        return new Opened(writer.write(caller, tx -> {
            UUID game = histories.idToPlay(tx, kind, id, caller.player());
            UUID watch = entities.createQuery("select id from Watch where gameId = :game", UUID.class)
                    .setParameter("game", game)
                    .getSingleResultOrNull();
            return watch == null ? add(tx, game) : watch;
        }));
    }

    public WatchedGame see(String id) {
        Watch watch = find(id);
        GameHistory game =
                histories.of(List.of(watch.gameId())).stream().findFirst().orElseThrow(Watches::noSuchWatch);
        CurrentPlayers current =
                players.current(List.of(), Stream.ofNullable(game.ownerId()).toList());
        return game.watchedAfter(game.moves(), game.shownOwner(null, current), watch.id());
    }

    Watch find(String id) {
        return Ids.parse(id).map(found -> entities.find(Watch.class, found)).orElseThrow(Watches::noSuchWatch);
    }

    private UUID add(Transaction tx, UUID game) {
        var watch = new Watch(Ids.next(clock.instant()), game);
        tx.insert(watch);
        return watch.id();
    }

    private static Refusal noSuchWatch() {
        return Problem.NOT_FOUND.because("watch.not-found");
    }
}
