package parlour.people.signin;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import parlour.people.account.Caller;
import parlour.people.account.HostedGroup;
import parlour.people.account.Login;
import parlour.people.account.Logins;
import parlour.people.names.Name;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.retry.Receipts;
import parlour.platform.retry.RetryKey;
import parlour.platform.storage.StoredJson;
import parlour.platform.storage.write.Command;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Transaction;
import parlour.platform.storage.write.Writer;
import parlour.platform.text.Quote;
import parlour.platform.work.LargeWork;

/** Makes members from a host's list of names, each with a pin. */
@Service
public class Enrolments {
    private static final int MAX_NAMES = 200;
    private static final SecureRandom RANDOM = new SecureRandom();

    private record Pupil(Name name, String pin, String pinHash) {}

    /** Stored as JSON in a receipt, which therefore holds neither a name nor a pin. */
    private record Made(String key, boolean isNew) {}

    private final Logins logins;
    private final SecretHashes hashes;
    private final Receipts receipts;
    private final LargeWork largeWork;
    private final Writer writer;

    Enrolments(Logins logins, SecretHashes hashes, Receipts receipts, LargeWork largeWork, Writer writer) {
        this.logins = logins;
        this.hashes = hashes;
        this.receipts = receipts;
        this.largeWork = largeWork;
        this.writer = writer;
    }

    /**
     * All or none, in the order given. A name that the group has already is left as it is, so a register can be sent again.
     *
     * @param holdGroup the first step of the command, which keeps the group from being deleted meanwhile
     */
    public List<Enrolled> enrol(
            HostedGroup hosted,
            Consumer<Transaction> holdGroup,
            List<String> names,
            @Nullable String key,
            Caller host) {
        var retry = RetryKey.guardingToken(key, host.token(), "enrol", hosted.groupId(), names);
        List<Name> checked = checked(names);
        List<Pupil> pupils = largeWork.run(
                () -> checked.stream().map(name -> withPin(name, hosted, retry)).toList());
        Command<Made[]> add = tx -> {
            holdGroup.accept(tx);
            return pupils.stream()
                    .map(pupil -> findOrAdd(tx, hosted, pupil, host))
                    .toArray(Made[]::new);
        };
        Made[] made = writer.write(
                host,
                Scope.adding(pupils.size()),
                tx -> receipts.once(tx, retry, add, StoredJson::write, kept -> StoredJson.read(kept, Made[].class)));
        return IntStream.range(0, made.length)
                .mapToObj(i -> new Enrolled(
                        made[i].key(),
                        pupils.get(i).name().text(),
                        made[i].isNew() ? pupils.get(i).pin() : null))
                .toList();
    }

    /** Two children of one name could not tell their slips apart, nor their teacher their results. */
    private static List<Name> checked(List<String> typed) {
        if (typed.isEmpty() || typed.size() > MAX_NAMES) {
            throw Problem.INVALID_REQUEST
                    .because("member.register-size")
                    .field("names")
                    .with("max", MAX_NAMES);
        }
        Map<String, Name> names = new LinkedHashMap<>();
        for (String text : typed) {
            Name name;
            try {
                name = Name.ofMember(text);
            } catch (Refusal refusal) {
                throw Problem.INVALID_REQUEST
                        .because("member.register-bad-name")
                        .field("names")
                        .with("name", Quote.of(text))
                        .causedBy(refusal);
            }
            if (names.put(name.keyInGroup(), name) != null) {
                throw Problem.INVALID_REQUEST
                        .because("member.register-twice")
                        .field("names")
                        .with("name", Quote.of(name.text()));
            }
        }
        return List.copyOf(names.values());
    }

    /** With a retry key the pin is worked out from it, so that a retry can give it again. */
    private Pupil withPin(Name name, HostedGroup hosted, RetryKey retry) {
        long bits = retry.wasSent()
                ? ByteBuffer.wrap(retry.sign(hosted.groupId() + name.keyInGroup()))
                        .getLong()
                : RANDOM.nextLong();
        // No leading zero, which a spreadsheet would drop.
        String pin = Integer.toString(1000 + Math.floorMod(bits, 9000));
        return new Pupil(name, pin, hashes.of(SecretKind.PIN, pin));
    }

    private Made findOrAdd(Transaction tx, HostedGroup hosted, Pupil pupil, Caller host) {
        List<Login> there = logins.membersCalled(pupil.name().text(), hosted.groupId());
        Login member = there.isEmpty()
                ? logins.addMemberForHost(tx, hosted, pupil.name(), pupil.pinHash(), host.address())
                : there.getFirst();
        return new Made(requireNonNull(member.memberKey()), there.isEmpty());
    }
}
