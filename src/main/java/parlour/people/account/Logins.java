package parlour.people.account;

import jakarta.persistence.EntityManager;
import jakarta.persistence.TypedQuery;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import parlour.people.names.Name;
import parlour.platform.storage.write.Transaction;

/** Finds, adds and changes accounts for the ways in. An account is found by its exact name, never by how that looks. */
@Component
public class Logins {
    /** A host may give several members one name, and a pin is tried on each. */
    private static final int MAX_NAMESAKES = 5;

    private final EntityManager entities;
    private final NameLooks looks;

    Logins(EntityManager entities, NameLooks looks) {
        this.entities = entities;
        this.looks = looks;
    }

    public Optional<Login> of(long id) {
        return first("where id = ?1", id);
    }

    public Optional<Login> ofToken(String token) {
        return first("where id = (select playerId from Token where hash = ?1)", Tokens.hash(token));
    }

    /** Any public name that is stored is found, also one that today's rules would refuse. */
    public Optional<Login> called(String name) {
        return couldBeStored(name) ? first("where nameKey = ?1", Name.key(name)) : Optional.empty();
    }

    /** The first few members of that name, beginning with those who have a pin. */
    public List<Login> membersCalled(String name, UUID group) {
        return couldBeStored(name)
                ? query(
                                "where groupId = ?1 and nameInGroup = ?2 order by case when secretHash is null then 1 else 0 end, id",
                                group)
                        .setParameter(2, new Name(name).keyInGroup())
                        .setMaxResults(MAX_NAMESAKES)
                        .getResultList()
                : List.of();
    }

    /** Every change to a player's secret or tokens starts with this. */
    public Optional<Login> lock(Transaction tx, long id) {
        return tx.lockEntity(Account.class, id).flatMap(_ -> of(id));
    }

    /** A secret is checked before the command, and may have been changed since. */
    public Optional<Login> lockUnchanged(Transaction tx, Login checked) {
        return lock(tx, checked.id()).filter(now -> Objects.equals(now.secretHash(), checked.secretHash()));
    }

    /** Empty if the name is taken. */
    public Optional<Login> addPlayer(Transaction tx, Name name, @Nullable String passwordHash) {
        return claimPublic(name, 0).map(claim -> add(tx, new Account(name, passwordHash), claim));
    }

    /** Empty if the name is taken. */
    public Optional<Login> addMember(Transaction tx, HostedGroup hosted, Name name, @Nullable String pinHash) {

        return looks.claim(name, hosted.groupId(), 0)
                .filter(_ -> membersCalled(name.text(), hosted.groupId()).isEmpty())
                .map(claim -> add(tx, new Account(name, hosted, newMemberKey(), pinHash), claim));
    }

    /** Under any name, also one that looks like another's. The host's address is most likely where they will come in. */
    public Login addMemberForHost(Transaction tx, HostedGroup hosted, Name name, String pinHash, String hostsAddress) {
        var account = new Account(name, hosted, newMemberKey(), pinHash);
        tx.insert(account);
        looks.add(tx, account.id(), NameLooks.givenByHost(account.player()));
        noteUsualAddress(tx, account.login(), hostsAddress);
        return account.login();
    }

    public void setSecretHash(Transaction tx, long id, @Nullable String hash) {
        tx.execute("update Account set secretHash = ?2 where id = ?1", id, hash);
    }

    /** The command must have locked or added the player. */
    public void noteUsualAddress(Transaction tx, Login login, String address) {
        String addresses = login.usualAddressesWith(address);
        if (!addresses.equals(login.usualAddresses())) {
            tx.execute("update Account set usualAddresses = ?2 where id = ?1", login.id(), addresses);
        }
    }

    Optional<List<NameLook.Key>> claimPublic(Name name, long ownId) {
        boolean held = Name.meansMe(name.text())
                || called(name.text()).filter(other -> other.id() != ownId).isPresent();
        return held ? Optional.empty() : looks.claim(name, null, ownId);
    }

    /** A path's text comes unchecked. PostgreSQL fails on a NUL, and normalising a long text is slow. */
    static boolean couldBeStored(String name) {
        return name.length() <= 200 && name.indexOf(0) < 0;
    }

    private static String newMemberKey() {
        return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    }

    private Login add(Transaction tx, Account account, List<NameLook.Key> claim) {
        tx.insert(account);
        looks.add(tx, account.id(), claim);
        return account.login();
    }

    private Optional<Login> first(String condition, Object value) {
        return query(condition, value).getResultList().stream().findFirst();
    }

    /** It reads columns, because an entity that the transaction has loaded would not show its later statements. */
    private TypedQuery<Login> query(String condition, Object value) {
        return entities.createQuery(
                        "select id, name, groupId, guest, memberKey, secretHash, usualAddresses from Account "
                                + condition,
                        Login.class)
                .setParameter(1, value);
    }
}
