package parlour.player;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Service;
import parlour.problem.Problem;
import parlour.problem.Quote;
import parlour.problem.Refusal;
import parlour.storage.Database;
import parlour.storage.Writer;

@Service
public class PlayerService {

    private final Players players;
    private final TokenHolders holders;
    private final Writer writer;
    private final Database database;

    PlayerService(@Lazy Players players, TokenHolders holders, Writer writer, Database database) {
        this.players = players;
        this.holders = holders;
        this.writer = writer;
        this.database = database;
    }

    public Credentials signUp(@Nullable String typedName) {
        Name name = Optional.ofNullable(typedName)
                .flatMap(Name::parse)
                .orElseThrow(() -> Problem.INVALID_REQUEST.because(Name.RULE));
        String token = Tokens.create();
        writer.run(() -> {
            if (name.isReserved() || players.findByNameKey(name.key()).isPresent()) {
                throw Problem.NAME_TAKEN.because("The name " + Quote.of(name.text()) + " is taken. Choose another.");
            }
            players.save(new Player(name, Tokens.hash(token)));
        });
        return new Credentials(name.text(), token);
    }

    public Caller named(String name) {
        return Name.parse(name)
                .flatMap(valid -> players.findByNameKey(valid.key()))
                .map(Player::asCaller)
                .orElseThrow(() -> Problem.NOT_FOUND.because("No player is called " + Quote.of(name) + "."));
    }

    /** The same, where {@code me} is the caller. */
    public Caller named(String name, @Nullable Caller caller) {
        return Name.parse(name).filter(Name::isReserved).isPresent() ? Caller.required(caller) : named(name);
    }

    /** A write that gives the caller something, unless they have been deleted since their token was read. */
    public <T> T writeFor(@Nullable Caller caller, Supplier<T> command) {
        return writer.write(() -> {
            if (caller != null) {
                load(caller);
            }
            return command.get();
        });
    }

    Optional<Caller> holderOf(String token) {
        return holders.of(token);
    }

    Credentials replaceToken(Caller caller) {
        String token = Tokens.create();
        writer.run(() -> {
            Player player = load(caller);
            holders.forgetAfterCommit(player.tokenHash());
            player.replaceToken(Tokens.hash(token));
        });
        return new Credentials(caller.name(), token);
    }

    public void delete(Caller caller) {
        writer.run(() -> {
            holders.forgetAfterCommit(load(caller).tokenHash());
            players.deleteWithBelongings(caller.id());
            database.beginEpoch();
        });
    }

    static Refusal badToken() {
        return Problem.UNAUTHORIZED.because(
                "The Authorization header must be 'Bearer <token>' with a current token. Leave it out to play anonymously.");
    }

    private Player load(Caller caller) {
        return players.findById(caller.id()).orElseThrow(PlayerService::badToken);
    }
}
