package parlour.people.signin;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import parlour.people.account.Caller;
import parlour.people.account.HostedGroup;
import parlour.people.account.Login;
import parlour.people.account.Logins;
import parlour.people.account.MemberAccounts;
import parlour.people.account.Player;
import parlour.people.account.Tokens;
import parlour.people.names.Name;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Refusal;
import parlour.platform.retry.RetryKey;
import parlour.platform.storage.write.Command;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Writer;
import parlour.platform.text.Quote;

/** The ways in for members and guests. Hashes come before the command, and refusals wait for it: it knows a retry. */
@Service
public class MemberSignIns {
    private final NewAccounts newAccounts;
    private final SignIns signIns;
    private final Logins logins;
    private final Tokens tokens;
    private final SecretHashes hashes;
    private final WrongTries tries;
    private final Writer writer;

    MemberSignIns(
            NewAccounts newAccounts,
            SignIns signIns,
            Logins logins,
            Tokens tokens,
            SecretHashes hashes,
            WrongTries tries,
            Writer writer) {
        this.newAccounts = newAccounts;
        this.signIns = signIns;
        this.logins = logins;
        this.tokens = tokens;
        this.hashes = hashes;
        this.tries = tries;
        this.writer = writer;
    }

    /** Someone joins under a new name, or comes back to their own with its pin. */
    public MemberAccounts.Found<MemberCredentials> join(
            HostedGroup hosted, Entrance entrance, JoinRequest request, @Nullable String key, Caller caller) {
        Name name = Name.ofMember(request.name());
        Optional<String> pin = SecretKind.PIN.ifGiven(request.pin());
        var retry = RetryKey.guardingToken(key, caller.token(), "join", hosted.groupId(), name.key(), pin.orElse(""));
        List<Login> namesakes = logins.membersCalled(name.text(), hosted.groupId());

        Tokens.Issued issued;
        if (requireNonNullElse(request.returning(), !entrance.isOpen() || !namesakes.isEmpty())) {
            // A closed group counts tries at any name, or the limit would tell who is in it.
            Optional<Login> owner = pin.filter(_ -> !entrance.isOpen() || hasPin(namesakes))
                    .flatMap(given -> tries.ownerOf(
                            SecretKind.PIN, given, hosted.groupId() + name.keyInGroup(), namesakes, caller.address()));
            Refusal otherwise = !entrance.isOpen()
                    ? entrance.closed()
                    : request.returning() == null ? taken(name) : whyNotBack(name, namesakes);
            Command<Tokens.Grant> grant = comingBack(entrance, owner, pin.orElse(""), otherwise);
            issued = writer.write(Payer.NOBODY, Scope.UPKEEP, tx -> tokens.issue(tx, retry, caller, grant));
        } else {
            issued = newAccounts.add(caller, hosted.guests(), retry, joining(hosted, entrance, name, hashOf(pin)));
        }
        return new MemberAccounts.Found<>(MemberCredentials.of(issued), issued.isNew());
    }

    /** The new token is worked out from the retry key, so that belongs to the host's token, which is a secret. */
    public MemberCredentials letBackIn(Player member, @Nullable String typedPin, @Nullable String key, Caller host) {
        Optional<String> pin = SecretKind.PIN.ifGiven(typedPin);
        var retry = RetryKey.guardingToken(key, host.token(), "let-back-in", member.id(), pin.orElse(""));
        return MemberCredentials.of(signIns.letBackIn(member, hashOf(pin), retry, host));
    }

    private Command<Login> joining(HostedGroup hosted, Entrance entrance, Name name, @Nullable String pinHash) {
        if (entrance.isOpen() && name.isOffensive()) {
            throw Problem.INVALID_REQUEST
                    .because(hosted.guests() ? "name.offensive" : "member.offensive-name")
                    .field("name");
        }
        return tx -> {
            entrance.hold(tx);
            if (!entrance.isOpen()) {
                throw entrance.closed();
            }
            Login added = logins.addMember(tx, hosted, name, pinHash).orElseThrow(() -> taken(name));
            entrance.admit(tx, added.player(), true);
            return added;
        };
    }

    private Command<Tokens.Grant> comingBack(Entrance entrance, Optional<Login> owner, String pin, Refusal otherwise) {
        Optional<String> quickerHash =
                owner.map(Login::secretHash).filter(hashes::isSlow).map(_ -> hashes.of(SecretKind.PIN, pin));
        return tx -> {
            entrance.hold(tx);
            Login login =
                    owner.flatMap(checked -> logins.lockUnchanged(tx, checked)).orElseThrow(() -> otherwise);
            entrance.admit(tx, login.player(), false);
            quickerHash.ifPresent(hash -> logins.setSecretHash(tx, login.id(), hash));
            return new Tokens.Grant(login, false);
        };
    }

    private @Nullable String hashOf(Optional<String> pin) {
        return pin.map(given -> hashes.of(SecretKind.PIN, given)).orElse(null);
    }

    private static boolean hasPin(List<Login> namesakes) {
        return namesakes.stream().anyMatch(login -> login.secretHash() != null);
    }

    private static Refusal whyNotBack(Name name, List<Login> namesakes) {
        Refusal refusal = namesakes.isEmpty()
                ? Problem.NOT_FOUND.because("member.no-such-name").field("name")
                : Problem.FORBIDDEN
                        .because(hasPin(namesakes) ? "member.wrong-pin" : "member.no-pin")
                        .field("pin");
        return refusal.with("name", Quote.of(name.text()));
    }

    private static Refusal taken(Name name) {
        return Problem.NAME_TAKEN.because("member.name-taken").field("name").with("name", Quote.of(name.text()));
    }
}
