package parlour.player;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Service;
import parlour.problem.Problem;
import parlour.problem.Quote;
import parlour.retry.RetryKey;
import parlour.storage.Scope;
import parlour.storage.Writer;

@Service
public class PlayerService {
    /** Shown in place of a member's name. No public name has brackets. */
    private static final String UNNAMED = "(group member)";

    private final Accounts accounts;
    private final Tokens tokens;
    private final TokenHolders holders;
    private final Writer writer;
    private final ApplicationEventPublisher events;

    PlayerService(
            @Lazy Accounts accounts,
            Tokens tokens,
            TokenHolders holders,
            Writer writer,
            ApplicationEventPublisher events) {
        this.accounts = accounts;
        this.tokens = tokens;
        this.holders = holders;
        this.writer = writer;
        this.events = events;
    }

    public Credentials signUp(@Nullable String typedName, @Nullable RetryKey key) {
        Name name = Optional.ofNullable(typedName)
                .flatMap(Name::parse)
                .orElseThrow(() -> Problem.INVALID_REQUEST.because(Name.RULE));
        return writer.write(() -> tokens.issue(key, List.of("sign up", name.key()), tokenHash -> {
            if (name.isReserved() || accounts.findByNameKey(name.key()).isPresent()) {
                throw Problem.NAME_TAKEN.because("The name " + Quote.of(name.text()) + " is taken. Choose another.");
            }
            Player player = accounts.save(new Account(name)).player();
            accounts.addToken(tokenHash, player.id());
            return player;
        }));
    }

    public Player named(String name) {
        return Name.parse(name)
                .flatMap(valid -> accounts.findByNameKey(valid.key()))
                .map(Account::player)
                .orElseThrow(() -> Problem.NOT_FOUND.because("No player is called " + Quote.of(name) + "."));
    }

    /** The same, where {@code me} is the player who asks. */
    public Player named(String name, @Nullable Player me) {
        return Name.parse(name).filter(Name::isReserved).isPresent() ? Player.required(me) : named(name);
    }

    /** Only a member's own group and its host are told their name. Those who have been deleted are left out. */
    public Map<Long, String> namesOf(Collection<Long> ids, @Nullable Player viewer) {
        return ids.isEmpty()
                ? Map.of()
                : accounts.findByIdIn(ids).stream()
                        .collect(Collectors.toMap(
                                account -> account.player().id(),
                                account -> account.showsNameTo(viewer)
                                        ? account.player().name()
                                        : UNNAMED));
    }

    /** A retry comes with the old token, which has no player by then. */
    public Credentials replaceToken(Caller caller, @Nullable String key) {
        String old = caller.token();
        if (old == null) {
            throw Caller.tokenNeeded();
        }
        RetryKey retry = RetryKey.of(key, old);
        return holders.changing(() -> writer.write(() -> tokens.issue(retry, List.of("replace token"), tokenHash -> {
            if (caller.player() == null || accounts.replaceToken(Tokens.hash(old), tokenHash) == 0) {
                throw Caller.badToken();
            }
            return caller.player();
        })));
    }

    /** The player's row goes last, so that after a failure they can ask again. */
    public void delete(Player player) {
        events.publishEvent(new PlayerLeaving(player));
        holders.changing(() -> writer.write(Scope.BULK, () -> {
            accounts.deleteWithBelongings(player.id());
            return player;
        }));
    }
}
