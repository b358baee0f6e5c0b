package parlour.people.signin;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.github.bucket4j.TimeMeter;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import parlour.people.account.Login;
import parlour.people.account.Tokens;
import parlour.platform.problem.Problem;

/**
 * Slows the guessing of a password or pin. Each address has a few tries at an account. Two ceilings, on all tries at one
 * account and on all from one address, do not hold where the owner has signed in before, so nobody else's lock them out.
 */
@Component
class WrongTries {
    private record Guesser(String target, String source) {}

    private final LoadingCache<Guesser, Bucket> byGuesser;
    private final LoadingCache<String, Bucket> byTarget;
    private final LoadingCache<String, Bucket> byAddress;
    private final SecretHashes hashes;

    WrongTries(SecretHashes hashes, Clock clock) {
        this.hashes = hashes;
        byGuesser = buckets(10, Duration.ofMinutes(1), clock);
        byTarget = buckets(30, Duration.ofMinutes(10), clock);
        byAddress = buckets(500, Duration.ofSeconds(4), clock);
    }

    /**
     * The one of these accounts that has this secret. With no account it takes as long and counts the same.
     *
     * @param name what the caller asked for, by which the tries are counted until the secret is changed
     */
    Optional<Login> ownerOf(SecretKind kind, String secret, String name, List<Login> accounts, String address) {
        String target = Tokens.hash(name
                + accounts.stream()
                        .map(Login::secretHash)
                        .filter(Objects::nonNull)
                        .toList());
        Supplier<Optional<Login>> check = () -> firstWith(kind, secret, accounts);
        boolean usual = accounts.stream().anyMatch(account -> account.isUsualAt(address));
        Supplier<Optional<Login>> underCeilings =
                () -> counted(byAddress.get(address), () -> counted(byTarget.get(target), check));
        return counted(byGuesser.get(new Guesser(target, address)), usual ? check : underCeilings);
    }

    /** A device that is signed in has tries of its own, which nobody at its address can use up. */
    boolean isSecretOf(Login account, String typed, String token) {
        String secret = SecretKind.plain(typed);
        var guesser = new Guesser(requireNonNull(account.secretHash()), Tokens.hash(token));
        return counted(
                        byGuesser.get(guesser),
                        () -> firstWith(SecretKind.of(account.player()), secret, List.of(account)))
                .isPresent();
    }

    private Optional<Login> firstWith(SecretKind kind, String secret, List<Login> accounts) {
        if (accounts.isEmpty()) {
            hashes.matches(kind, secret, null);
        }
        return accounts.stream()
                .filter(account -> hashes.matches(kind, secret, account.secretHash()))
                .findFirst();
    }

    /** The try is counted before it is checked, so that many at once gain nothing, and given back unless it was wrong. */
    private static Optional<Login> counted(Bucket bucket, Supplier<Optional<Login>> check) {
        ConsumptionProbe probe = bucket.tryConsumeAndReturnRemaining(1);
        if (!probe.isConsumed()) {
            long seconds = Math.ceilDiv(probe.getNanosToWaitForRefill(), TimeUnit.SECONDS.toNanos(1));
            throw Problem.RATE_LIMITED
                    .because("sign-in.too-many-tries")
                    .with("seconds", seconds)
                    .retryAfter(seconds);
        }
        boolean wrong = false;
        try {
            Optional<Login> found = check.get();
            wrong = found.isEmpty();
            return found;
        } finally {
            if (!wrong) {
                bucket.addTokens(1);
            }
        }
    }

    private static <K> LoadingCache<K, Bucket> buckets(int atOnce, Duration thenOneEvery, Clock clock) {
        var time = new TimeMeter() {
            @Override
            public long currentTimeNanos() {
                return TimeUnit.MILLISECONDS.toNanos(clock.millis());
            }

            @Override
            public boolean isWallClockBased() {
                return true;
            }
        };
        return Caffeine.newBuilder()
                .maximumSize(50_000)
                .expireAfterAccess(thenOneEvery.multipliedBy(atOnce))
                .build(_ -> Bucket.builder()
                        .withCustomTimePrecision(time)
                        .addLimit(limit -> limit.capacity(atOnce).refillGreedy(1, thenOneEvery))
                        .build());
    }
}
