package parlour.people.account;

import static java.util.Objects.requireNonNullElse;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import parlour.people.names.Name;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.retry.RetryKey;
import parlour.platform.storage.write.Command;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Transaction;
import parlour.platform.storage.write.Writer;
import parlour.platform.text.Quote;
import parlour.platform.view.Page;
import parlour.platform.work.LargeWork;

/** The players who are members of a group. Who may ask for what is the group's business. */
@Service
public class MemberAccounts {
    private static final Pattern KEY = Pattern.compile("[A-Za-z0-9._:-]{1,64}");
    private static final int MAX_PAGE = 1000;

    /** A host may give several members one name. Each pin that is tried takes a slow hash. */
    private static final int MAX_NAMESAKES = 5;

    /** Something of a member, and whether they were added just now. */
    public record Found<T>(T value, boolean isNew) {}

    private final Accounts accounts;
    private final NameLooks looks;
    private final AccountDeletion deletion;
    private final SignIns signIns;
    private final SecretHashes hashes;
    private final Tokens tokens;
    private final TokenHolders holders;
    private final LargeWork largeWork;
    private final Writer writer;

    MemberAccounts(
            @Lazy Accounts accounts,
            NameLooks looks,
            AccountDeletion deletion,
            SignIns signIns,
            SecretHashes hashes,
            Tokens tokens,
            TokenHolders holders,
            LargeWork largeWork,
            Writer writer) {
        this.accounts = accounts;
        this.looks = looks;
        this.deletion = deletion;
        this.signIns = signIns;
        this.hashes = hashes;
        this.tokens = tokens;
        this.holders = holders;
        this.largeWork = largeWork;
        this.writer = writer;
    }

    /** Someone joins under a new name, or comes back to their own with its pin. */
    public Found<MemberCredentials> join(
            Roll roll,
            boolean open,
            @Nullable String typedName,
            @Nullable String typedPin,
            @Nullable String key,
            Caller caller) {

        Name name = Name.ofMember(typedName);
        String pin = typedPin == null || typedPin.isEmpty() ? "" : Secret.PIN.checked(typedPin);
        // The slow hashes come first, and any refusal waits for the command, where a retry is recognised.
        Command<Tokens.Grant> grant = looks.isTaken(name, roll.groupId())
                ? comingBack(roll, name, pin, caller)
                : joining(roll, open, name.inoffensive(), pin);
        Tokens.Issued issued = writer.write(
                Payer.NOBODY,
                tx -> tokens.issue(
                        tx,
                        RetryKey.guardingToken(key, caller.token(), "join", roll.groupId(), name.key(), pin),
                        grant));
        return new Found<>(issued.ofMember(), issued.isNew());
    }

    /** In the order of their keys. */
    public Page<Member> list(Roll roll, int limit, @Nullable String cursor) {
        if (cursor != null && !KEY.matcher(cursor).matches()) {
            throw Page.badCursor();
        }
        List<Account> found = largeWork.upTo(
                Page.checkLimit(limit, MAX_PAGE) + 1,
                count -> accounts.membersAfter(roll.groupId(), requireNonNullElse(cursor, ""), Limit.of(count)));
        return Page.of(
                found, limit, Account::member, account -> account.member().key());
    }

    /** Adds or renames a member, under a name that may be another's too. One that changes nothing only reads. */
    public Found<Member> put(Payer host, Roll roll, String key, @Nullable String typedName) {
        Name name = Name.ofMember(typedName);
        Found<Account> found = findOrAdd(host, roll, key, name);
        Account account = found.value();
        if (!account.player().name().equals(name.text())) {
            holders.change(() -> writer.run(Payer.NOBODY, Scope.UPKEEP, tx -> {
                accounts.noteChangeOfMembers(tx, roll.hostId());
                accounts.lock(account.id());
                accounts.rename(tx, account.id(), name.text(), null);
                looks.replace(tx, new Player(account.id(), name.text(), roll.groupId()), true);
            }));
        }
        return new Found<>(new Member(key, name.text(), account.member().hasPin()), found.isNew());
    }

    /** A new member is called by their key until the host names them. */
    public Player findOrAdd(Payer host, Roll roll, String key) {
        var name = new Name(key.substring(0, Math.min(key.length(), Name.MAX_OF_MEMBER)));
        return findOrAdd(host, roll, key, name).value().player();
    }

    public MemberCredentials letBackIn(Roll roll, String memberKey, @Nullable String typedPin, RetryKey key) {
        String pin = typedPin == null || typedPin.isEmpty() ? null : Secret.PIN.checked(typedPin);
        return signIns.letBackIn(existing(roll, memberKey).id(), pin, key).ofMember();
    }

    public void remove(Roll roll, String key) {
        deletion.delete(existing(roll, key).player());
    }

    /** Gives the members another host, in the same command that changes their group. */
    public void handOver(Roll roll, Player successor, Consumer<Transaction> changeGroup) {
        holders.change(() -> writer.run(Payer.NOBODY, Scope.BULK, tx -> {
            accounts.lock(successor.id());
            changeGroup.accept(tx);
            accounts.noteChangeOfMembers(tx, roll.hostId());
            tx.execute("update Account set hostId = ?2 where groupId = ?1", roll.groupId(), successor.id());
        }));
    }

    private Command<Tokens.Grant> joining(Roll roll, boolean open, Name name, String pin) {
        String pinHash = pin.isEmpty() || !open ? null : hashes.of(pin);
        String key = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
        return tx -> {
            if (!open) {
                throw Problem.GROUP_CLOSED.because("This group takes no new members, and has none called "
                        + Quote.of(name.text()) + ". Check the spelling, or ask its host to open it.");
            }
            if (looks.isTaken(name, roll.groupId())) {
                throw taken(name);
            }
            return new Tokens.Grant(add(tx, new Account(name, roll, key, pinHash), false), true);
        };
    }

    private Command<Tokens.Grant> comingBack(Roll roll, Name name, String pin, Caller caller) {
        List<Account> namesakes =
                pin.isEmpty() ? List.of() : looks.members(name.text(), roll.groupId(), true, MAX_NAMESAKES);
        Optional<Account> owner = namesakes.isEmpty() ? Optional.empty() : signIns.ownerOf(pin, namesakes, caller);
        return tx -> new Tokens.Grant(
                owner.filter(account -> signIns.lockUnchanged(tx, account)).orElseThrow(() -> taken(name)), false);
    }

    private Found<Account> findOrAdd(Payer host, Roll roll, String key, Name name) {
        Supplier<Optional<Found<Account>>> find = () -> find(roll, key).map(account -> new Found<>(account, false));
        return find.get()
                .orElseGet(() -> writer.write(
                        host,
                        tx -> find.get()
                                .orElseGet(
                                        () -> new Found<>(add(tx, new Account(name, roll, key, null), true), true))));
    }

    private Account add(Transaction tx, Account account, boolean nameMayRepeat) {
        tx.insert(account);
        looks.add(tx, account.player(), nameMayRepeat);
        return account;
    }

    private Account existing(Roll roll, String key) {
        return find(roll, key)
                .orElseThrow(() -> Problem.NOT_FOUND.because("No member has the key " + Quote.of(key) + "."));
    }

    private Optional<Account> find(Roll roll, String key) {
        if (!KEY.matcher(key).matches()) {
            throw Problem.INVALID_REQUEST.because("A member's key must be 1 to 64 of A-Z a-z 0-9 . _ : -");
        }
        return accounts.findByGroupIdAndMemberKey(roll.groupId(), key);
    }

    private static Refusal taken(Name name) {
        return Problem.NAME_TAKEN.because("This group has a " + Quote.of(name.text()) + " already. If that is you, give"
                + " the right pin or ask the host to let you back in. If not, choose another name.");
    }
}
