package parlour.contest.challenge.setting;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import parlour.contest.challenge.Challenge;
import parlour.contest.challenge.ChallengeStore;
import parlour.contest.challenge.Deck;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Require;
import parlour.platform.text.Quote;
import parlour.platform.view.Lines;
import parlour.platform.work.LargeWork;
import parlour.rules.Dealer;
import parlour.rules.Puzzle;
import parlour.rules.kind.Chance;
import parlour.rules.kind.GameKind;
import parlour.rules.kind.GameOptions;
import parlour.rules.kind.SecretList;
import parlour.words.paste.PastedList;

/** Chooses a challenge's puzzles. */
@Component
class Decks {
    private final ChallengeStore store;
    private final LargeWork largeWork;

    Decks(ChallengeStore store, LargeWork largeWork) {
        this.store = store;
        this.largeWork = largeWork;
    }

    <O extends GameOptions> Deck deal(GameKind<O, ?, ?> kind, ChallengeOptions<O> options) {
        ChallengeTerms terms = options.terms();
        List<ChallengeOptions.Source> sources = options.sources(kind);
        requireOne(sources, terms);
        RandomGenerator random = Chance.from(terms.seed());
        Lines list = terms.list();
        if (list != null) {
            return largeWork.run(PastedList.size(list), () -> {
                PastedList read = PastedList.read(list, terms.layout());
                return Deck.of(
                        deal(kind, options, "list", read, random), read.items().size(), false, read.skipped());
            });
        }
        for (ChallengeOptions.Source source : sources) {
            if (source.entries() != null) {
                PastedList own = PastedList.literal(source.entries());
                return largeWork.run(
                        own.items().size(),
                        () -> Deck.of(
                                deal(kind, options, source.field(), own, random),
                                own.items().size(),
                                false,
                                null));
            }
        }
        int rounds = Require.between("rounds", requireNonNull(terms.rounds()), 1, SecretList.MAX_ENTRIES);
        Dealer<?> dealer = kind.dealer(options.gameOptions(null));
        return largeWork.run(rounds, () -> Deck.of(dealer.dealDistinct(random).limit(rounds), rounds, true, null));
    }

    /** Its creator's own secrets again, or others from the service as far as the options leave any. */
    <O extends GameOptions> Deck dealAgain(GameKind<O, ?, ?> kind, Challenge race) {
        int rounds = race.rounds();
        if (!race.chosenByService()) {
            return largeWork.run(rounds, () -> Deck.of(store.puzzles(kind, race), rounds, false, null));
        }
        Dealer<?> dealer = kind.dealer(
                race.options(kind).orElseThrow(() -> Problem.INVALID_REQUEST.because("race.options-not-kept")));
        return largeWork.run(rounds, () -> {
            Set<String> played = store.puzzles(kind, race).map(Puzzle::secret).collect(toSet());
            Stream<? extends Puzzle> newFirst = dealer.dealDistinct(Chance.from(null))
                    .limit(2L * rounds)
                    .sorted(Comparator.comparing(puzzle -> played.contains(puzzle.secret())));
            return Deck.of(newFirst.limit(rounds), rounds, true, null);
        });
    }

    private static void requireOne(List<ChallengeOptions.Source> sources, ChallengeTerms terms) {
        long given = Stream.concat(
                        sources.stream().map(ChallengeOptions.Source::entries), Stream.of(terms.list(), terms.rounds()))
                .filter(Objects::nonNull)
                .count();
        if (given != 1) {
            throw Problem.INVALID_REQUEST
                    .because("challenge.one-source")
                    .with(
                            "fields",
                            Stream.concat(
                                            sources.stream().map(ChallengeOptions.Source::field),
                                            Stream.of("list", "rounds"))
                                    .map(Quote::of)
                                    .toList());
        }
    }

    private static <O extends GameOptions> Stream<Puzzle> deal(
            GameKind<O, ?, ?> kind, ChallengeOptions<O> options, String field, PastedList own, RandomGenerator random) {
        SecretList.checkSize(field, own.items().size());
        Dealer<?> dealer =
                kind.dealer(options.gameOptions(own.items().getFirst().entry().secret()));
        return own.items().stream()
                .map(item -> item.read(field, entry -> {
                    Puzzle puzzle = dealer.deal(entry, random);
                    if (puzzle.clue() == null && StringUtils.hasText(entry.clue())) {
                        throw Problem.INVALID_REQUEST
                                .because("challenge.takes-no-clue")
                                .with("game", kind.displayName());
                    }
                    return puzzle;
                }));
    }
}
