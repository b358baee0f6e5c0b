package parlour.people.account;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import parlour.people.names.Name;
import parlour.platform.problem.Problem;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Transaction;
import parlour.platform.storage.write.Writer;
import parlour.platform.text.Quote;
import parlour.platform.view.Page;
import parlour.platform.work.LargeWork;

/**
 * The players who are members of a group. Who may ask for what is the group's business, and so is {@code holdGroup}, the
 * first step of a command that adds one.
 */
@Service
public class MemberAccounts {
    private static final Pattern KEY = Pattern.compile("[A-Za-z0-9._:-]{1,64}");
    private static final int MAX_PAGE = 1000;

    /** Something of a member, and whether they were added just now. */
    public record Found<T>(T value, boolean isNew) {}

    private final Accounts accounts;
    private final NameLooks looks;
    private final AccountDeletion deletion;
    private final TokenHolders holders;
    private final LargeWork largeWork;
    private final Writer writer;

    MemberAccounts(
            @Lazy Accounts accounts,
            NameLooks looks,
            AccountDeletion deletion,
            TokenHolders holders,
            LargeWork largeWork,
            Writer writer) {
        this.accounts = accounts;
        this.looks = looks;
        this.deletion = deletion;
        this.holders = holders;
        this.largeWork = largeWork;
        this.writer = writer;
    }

    /** In the order of their keys. */
    public Page<Member> list(HostedGroup hosted, int limit, @Nullable String cursor) {
        if (cursor != null && !KEY.matcher(cursor).matches()) {
            throw Page.badCursor();
        }
        List<Account> found = largeWork.upTo(
                hosted.groupId(),
                Page.checkLimit(limit, MAX_PAGE) + 1,
                count -> accounts.membersAfter(hosted.groupId(), requireNonNullElse(cursor, ""), Limit.of(count)));
        return Page.of(
                found, limit, Account::member, account -> account.member().key());
    }

    /** Adds or renames a member, under a name that may be another's too. One that changes nothing only reads. */
    public Found<Member> put(
            Payer host, HostedGroup hosted, Consumer<Transaction> holdGroup, String key, @Nullable String typedName) {
        Name name = Name.ofMember(typedName);
        Found<Account> found = findOrAdd(host, hosted, holdGroup, key, name);
        Account account = found.value();
        if (!account.player().name().equals(name.text())) {
            holders.change(() -> writer.run(Payer.NOBODY, Scope.UPKEEP, tx -> {
                accounts.noteChangeOfMembers(tx, hosted.hostId());
                accounts.lock(account.id());
                var renamed = new Player(account.id(), name.text(), hosted.groupId());
                accounts.rename(tx, renamed);
                looks.replace(tx, account.id(), NameLooks.givenByHost(renamed));
            }));
        }
        return new Found<>(new Member(key, name.text(), account.member().hasPin()), found.isNew());
    }

    /** A new member is called by their key until the host names them. */
    public Player findOrAdd(Payer host, HostedGroup hosted, Consumer<Transaction> holdGroup, String key) {
        var name = new Name(key.substring(0, Math.min(key.length(), Name.MAX_OF_MEMBER)));
        return findOrAdd(host, hosted, holdGroup, key, name).value().player();
    }

    public Player withKey(HostedGroup hosted, String key) {
        return existing(hosted, key).player();
    }

    public void remove(HostedGroup hosted, String key) {
        deletion.delete(existing(hosted, key).player());
    }

    /** Gives the members another host, in the same command that changes their group. */
    public void handOver(HostedGroup hosted, Player successor, Consumer<Transaction> changeGroup) {
        holders.change(() -> writer.run(Payer.NOBODY, Scope.BULK, tx -> {
            accounts.lock(successor.id());
            changeGroup.accept(tx);
            accounts.noteChangeOfMembers(tx, hosted.hostId());
            tx.execute("update Account set hostId = ?2 where groupId = ?1", hosted.groupId(), successor.id());
        }));
    }

    private Found<Account> findOrAdd(
            Payer host, HostedGroup hosted, Consumer<Transaction> holdGroup, String key, Name name) {
        Supplier<Optional<Found<Account>>> find = () -> find(hosted, key).map(account -> new Found<>(account, false));
        return find.get()
                .orElseGet(() -> writer.write(host, tx -> {
                    holdGroup.accept(tx);
                    return find.get().orElseGet(() -> new Found<>(add(tx, new Account(name, hosted, key, null)), true));
                }));
    }

    private Account add(Transaction tx, Account account) {
        tx.insert(account);
        looks.add(tx, account.id(), NameLooks.givenByHost(account.player()));
        return account;
    }

    private Account existing(HostedGroup hosted, String key) {
        return find(hosted, key)
                .orElseThrow(
                        () -> Problem.NOT_FOUND.because("member.no-such-key").with("key", Quote.of(key)));
    }

    private Optional<Account> find(HostedGroup hosted, String key) {
        if (!KEY.matcher(key).matches()) {
            throw Problem.INVALID_REQUEST.because("member.malformed-key");
        }
        return accounts.findByGroupIdAndMemberKey(hosted.groupId(), key);
    }
}
