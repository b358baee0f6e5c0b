package parlour.people.account;

import jakarta.persistence.EntityManager;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Service;
import parlour.people.names.Name;
import parlour.platform.problem.Problem;
import parlour.platform.retry.RetryKey;
import parlour.platform.storage.ManyKeys;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Writer;
import parlour.platform.text.Quote;

/** Players and their names. */
@Service
public class Players {
    private static final int MAX_NUMBERS_TRIED = 20;

    private final Accounts accounts;
    private final NameLooks looks;
    private final Tokens tokens;
    private final EntityManager entities;
    private final SecretHashes hashes;
    private final TokenHolders holders;
    private final Writer writer;

    Players(
            @Lazy Accounts accounts,
            NameLooks looks,
            Tokens tokens,
            EntityManager entities,
            SecretHashes hashes,
            TokenHolders holders,
            Writer writer) {
        this.accounts = accounts;
        this.looks = looks;
        this.tokens = tokens;
        this.entities = entities;
        this.hashes = hashes;
        this.holders = holders;
        this.writer = writer;
    }

    /** With {@code numbered}, the name gets digits that make it a free one. */
    public Credentials signUp(
            @Nullable String typedName, boolean numbered, @Nullable String typedPassword, @Nullable String key) {
        Name wanted = Name.ofPlayer(typedName).inoffensive();
        String password =
                typedPassword == null || typedPassword.isEmpty() ? "" : Secret.PASSWORD.checked(typedPassword);
        String hash = password.isEmpty() ? null : hashes.of(password);
        return writer.write(
                        Payer.NOBODY,
                        tx -> tokens.issue(
                                tx,
                                RetryKey.guardingToken(
                                        key, null, numbered ? "sign up numbered" : "sign up", wanted.key(), password),
                                _ -> {
                                    Name name = (numbered
                                                    ? Stream.generate(
                                                                    () -> wanted.numbered(ThreadLocalRandom.current()))
                                                            .limit(MAX_NUMBERS_TRIED)
                                                    : Stream.of(wanted))
                                            .filter(candidate -> isFree(candidate, 0))
                                            .findFirst()
                                            .orElseThrow(wanted::taken);
                                    var account = new Account(name, hash);
                                    tx.insert(account);
                                    looks.add(tx, account.player(), false);
                                    return new Tokens.Grant(account, true);
                                }))
                .credentials();
    }

    public Player rename(Player player, @Nullable String typedName) {
        if (player.groupId() != null) {
            throw Problem.FORBIDDEN.because("A member is renamed by their host, with PUT /groups/{id}/members/{key}.");
        }
        Name name = Name.ofPlayer(typedName).inoffensive();
        var renamed = new Player(player.id(), name.text());
        holders.change(() -> writer.run(Payer.NOBODY, Scope.UPKEEP, tx -> {
            accounts.lock(player.id());
            if (!isFree(name, player.id())) {
                throw name.taken();
            }
            accounts.rename(tx, player.id(), name.text(), name.key());
            looks.replace(tx, renamed, false);
        }));
        return renamed;
    }

    /** Any name that is stored is found, also one that today's rules would refuse. */
    public Player named(String name) {
        return Optional.of(name)
                .filter(Players::couldBeStored)
                .flatMap(text -> accounts.findByNameKey(Name.key(text)))
                .map(Account::player)
                .orElseThrow(() -> Problem.NOT_FOUND.because("No player is called " + Quote.of(name) + "."));
    }

    /**
     * The same, where {@code me} is the player who asks.
     *
     * @param group to look among its members instead, for one who may know them
     */
    public Player named(String name, @Nullable Player me, @Nullable UUID group) {
        if (!couldBeStored(name)) {
            return named(name);
        }
        if (Name.meansMe(name)) {
            return Player.required(me);
        }
        return group == null
                ? named(name)
                : looks.members(name, group, false, 1).stream()
                        .findFirst()
                        .map(Account::player)
                        .orElseThrow(() -> Problem.NOT_FOUND.because("No member is called " + Quote.of(name) + "."));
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

    private boolean isFree(Name name, long ownId) {
        return !Name.meansMe(name.text())
                && !looks.isTakenByOthers(name, null, ownId)
                && accounts.findByNameKey(name.key())
                        .filter(other -> other.id() != ownId)
                        .isEmpty();
    }

    /** A path's text comes unchecked. PostgreSQL fails on a NUL, and normalising a long text is slow. */
    private static boolean couldBeStored(String name) {
        return name.length() <= 200 && name.indexOf(0) < 0;
    }
}
