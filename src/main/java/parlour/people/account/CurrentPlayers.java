package parlour.people.account;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Some players and tokens as they were at one moment. */
public final class CurrentPlayers {

    private final Map<Long, Account> accounts;
    private final Set<String> currentTokens;

    CurrentPlayers(Map<Long, Account> accounts, Set<String> currentTokens) {
        this.accounts = accounts;
        this.currentTokens = currentTokens;
    }

    /** False once the caller's token has ended, or whom they play as has been deleted. */
    public boolean stillHas(Caller caller) {
        return caller.player() == null
                || (accounts.containsKey(caller.player().id()) && currentTokens.contains(caller.token()));
    }

    public Optional<Player> player(long id) {
        return Optional.ofNullable(accounts.get(id)).map(Account::player);
    }

    /** Null for a player who has been deleted. */
    public @Nullable String nameOf(long id, @Nullable Player viewer) {
        return nameOf(accounts.get(id), viewer);
    }

    static @Nullable String nameOf(@Nullable Account account, @Nullable Player viewer) {
        return account == null ? null : account.nameFor(viewer);
    }
}
