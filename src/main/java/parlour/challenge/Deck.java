package parlour.challenge;

import static java.util.Objects.requireNonNull;
import static parlour.rules.InvalidOptionException.requireBetween;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.kind.Chance;
import parlour.kind.GameKind;
import parlour.kind.GameOptions;
import parlour.kind.SecretList;
import parlour.rules.Dealer;
import parlour.rules.InvalidOptionException;
import parlour.rules.Puzzle;
import parlour.rules.SecretEntry;
import parlour.view.Lines;

/**
 * A challenge's puzzles in order, packed as they are stored, so that the writer has only to insert them.
 *
 * @param parts see {@link DeckPart}
 */
record Deck(List<byte[]> parts, int rounds, boolean chosenByService) {
    /** How many rounds the options ask for, before any is checked. */
    static int size(ChallengeOptions<?> options) {
        List<String> own = ownSecrets(options);
        return own != null ? own.size() : requireNonNull(options.terms().rounds());
    }

    static <O extends GameOptions> Deck of(GameKind<O, ?, ?> kind, ChallengeOptions<O> options) {
        RandomGenerator random = Chance.from(options.terms().seed());
        List<String> own = ownSecrets(options);
        if (own == null) {
            int rounds = requireBetween("rounds", size(options), 1, SecretList.MAX_ENTRIES);
            return packed(
                    kind.dealer(options.gameOptions(null)).dealDistinct(random).limit(rounds), true);
        }
        int[] filled = IntStream.range(0, own.size())
                .filter(i -> !own.get(i).isEmpty())
                .toArray();
        SecretList.checkSize(options.terms().list() == null ? options.secrets().field() : "list", filled.length);
        Dealer<?> dealer = kind.dealer(options.gameOptions(own.get(filled[0])));
        Function<String, Puzzle> deal = secret -> dealer.deal(new SecretEntry(secret), random);
        return packed(IntStream.of(filled).mapToObj(i -> SecretList.read(own, i, deal)), false);
    }

    /** Null if the service is to choose. */
    private static @Nullable List<String> ownSecrets(ChallengeOptions<?> options) {
        List<String> entries = options.secrets().entries();
        Lines list = options.terms().list();
        if (Stream.of(entries, list, options.terms().rounds())
                        .filter(Objects::nonNull)
                        .count()
                != 1) {
            throw new InvalidOptionException(
                    "Give exactly one of '" + options.secrets().field() + "', 'list' and 'rounds'.");
        }
        return list == null ? entries : list.entries();
    }

    private static Deck packed(Stream<? extends Puzzle> puzzles, boolean chosenByService) {
        List<byte[]> parts = new ArrayList<>();
        List<Puzzle> part = new ArrayList<>();
        int rounds = 0;
        for (Iterator<? extends Puzzle> rest = puzzles.iterator(); rest.hasNext(); rounds++) {
            part.add(rest.next());
            if (part.size() == DeckPart.ROUNDS || !rest.hasNext()) {
                parts.add(DeckPart.pack(part));
                part.clear();
            }
        }
        return new Deck(parts, rounds, chosenByService);
    }
}
