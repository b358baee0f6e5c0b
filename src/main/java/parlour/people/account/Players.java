package parlour.people.account;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.EntityManager;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import parlour.people.names.Name;
import parlour.platform.problem.Problem;
import parlour.platform.storage.ManyKeys;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Writer;
import parlour.platform.text.Quote;
import parlour.platform.view.CountedPage;
import parlour.platform.view.Page;

/** Players and their names. */
@Service
public class Players {
    private static final int MAX_PAGE = 100;

    private final Accounts accounts;
    private final NameLooks looks;
    private final Logins logins;
    private final EntityManager entities;
    private final TokenHolders holders;
    private final Writer writer;

    Players(
            @Lazy Accounts accounts,
            NameLooks looks,
            Logins logins,
            EntityManager entities,
            TokenHolders holders,
            Writer writer) {
        this.accounts = accounts;
        this.looks = looks;
        this.logins = logins;
        this.entities = entities;
        this.holders = holders;
        this.writer = writer;
    }

    public AccountView accountOf(Player player, Caller reader) {
        String own = Tokens.hash(requireNonNull(reader.token()));
        Map<String, Device> devices = new LinkedHashMap<>();
        accounts.tokensOf(player.id()).forEach(token -> devices.put(token.hash(), token.device()));
        int count = devices.size();
        Device thisOne = devices.remove(own);
        return new AccountView(
                player.name(),
                player.groupId(),
                logins.of(player.id()).map(Login::secretHash).isPresent(),
                count,
                thisOne == null ? null : thisOne.passwordResetAt(),
                List.copyOf(devices.values()));
    }

    /** Those whose name holds this text, in any case, by name. */
    public CountedPage<ListedPlayer> list(String namePart, int limit, @Nullable String cursor) {
        String after = requireNonNullElse(cursor, "");
        if (!Logins.couldBeStored(after)) {
            throw Page.badCursor();
        }
        var oneMore = Limit.of(Page.checkLimit(limit, MAX_PAGE) + 1);
        if (!Logins.couldBeStored(namePart)) {
            return new CountedPage<>(List.of(), null, 0);
        }
        String part = Name.key(namePart);
        return CountedPage.of(
                Page.of(accounts.playersAfter(after, part, oneMore), limit, Account::listed, Account::nameKey),
                accounts.countPlayers(part));
    }

    public Player rename(Player player, @Nullable String typedName) {
        if (player.groupId() != null) {
            throw Problem.FORBIDDEN.because("member.renamed-by-host");
        }
        Name name = Name.ofPlayer(typedName).inoffensive();
        var renamed = new Player(player.id(), name.text());
        holders.change(() -> writer.run(Payer.NOBODY, Scope.UPKEEP, tx -> {
            accounts.lock(player.id());
            List<NameLook.Key> claim = logins.claimPublic(name, player.id()).orElseThrow(name::taken);
            accounts.rename(tx, renamed);
            looks.replace(tx, player.id(), claim);
        }));
        return renamed;
    }

    public Player named(String name) {
        return logins.called(name)
                .map(Login::player)
                .orElseThrow(
                        () -> Problem.NOT_FOUND.because("player.no-such-name").with("name", Quote.of(name)));
    }

    /**
     * The same, where {@code me} is the player who asks.
     *
     * @param group to look among its members instead, for one who may know them
     */
    public Player named(String name, @Nullable Player me, @Nullable UUID group) {
        if (Logins.couldBeStored(name) && Name.meansMe(name)) {
            return Player.required(me);
        }
        return group == null
                ? named(name)
                : logins.membersCalled(name, group).stream()
                        .findFirst()
                        .map(Login::player)
                        .orElseThrow(() ->
                                Problem.NOT_FOUND.because("member.no-such-name").with("name", Quote.of(name)));
    }

    /** Only a member's own group and its host are told their name. Those who have been deleted are left out. */
    public Map<Long, String> namesOf(Collection<Long> ids, @Nullable Player viewer) {
        return ManyKeys.query(ids, accounts::findByIdIn)
                .collect(Collectors.toMap(Account::id, account -> account.nameFor(viewer)));
    }

    /** Null for a player who has been deleted. One transaction asks the database once for each player. */
    public @Nullable String nameOf(long id, @Nullable Player viewer) {
        return CurrentPlayers.nameOf(entities.find(Account.class, id), viewer);
    }

    public CurrentPlayers current(Collection<Caller> callers, Collection<Long> otherPlayers) {
        Set<Long> ids = new HashSet<>(otherPlayers);
        Map<String, String> tokensByHash = new HashMap<>();
        for (Caller caller : callers) {
            if (caller.player() != null && caller.token() != null) {
                ids.add(caller.player().id());
                tokensByHash.put(Tokens.hash(caller.token()), caller.token());
            }
        }
        return new CurrentPlayers(
                ManyKeys.query(ids, this::accounts)
                        .collect(Collectors.toMap(account -> account.player().id(), account -> account)),
                ManyKeys.query(tokensByHash.keySet(), this::currentHashes)
                        .map(tokensByHash::get)
                        .collect(Collectors.toSet()));
    }

    private List<Account> accounts(List<Long> ids) {
        return entities.createQuery("from Account where id in :ids", Account.class)
                .setParameter("ids", ids)
                .getResultList();
    }

    private List<String> currentHashes(List<String> hashes) {
        return entities.createQuery("select hash from Token where hash in :hashes", String.class)
                .setParameter("hashes", hashes)
                .getResultList();
    }
}
