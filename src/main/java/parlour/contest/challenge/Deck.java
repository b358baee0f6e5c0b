package parlour.contest.challenge;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;
import parlour.contest.challenge.setting.ChallengeOptions;
import parlour.contest.challenge.setting.ChallengeTerms;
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

/**
 * A challenge's puzzles in order, packed as they are stored, so that the writer has only to insert them.
 *
 * @param parts see {@link DeckPart}
 * @param skipped null unless the secrets were pasted
 */
public record Deck(
        List<byte[]> parts,
        int rounds,
        boolean chosenByService,
        @Nullable List<PastedList.Skipped> skipped) {
    public static <O extends GameOptions> Deck of(
            GameKind<O, ?, ?> kind, ChallengeOptions<O> options, LargeWork largeWork) {
        ChallengeTerms terms = options.terms();
        List<ChallengeOptions.Source> sources = options.sources(kind);
        requireOne(sources, terms);
        RandomGenerator random = Chance.from(terms.seed());
        Lines list = terms.list();
        if (list != null) {
            return largeWork.run(PastedList.size(list), () -> {
                PastedList read = PastedList.read(list);
                return packed(
                        deal(kind, options, "list", read, random), read.items().size(), false, read.skipped());
            });
        }
        for (ChallengeOptions.Source source : sources) {
            if (source.entries() != null) {
                PastedList own = PastedList.literal(source.entries());
                return largeWork.run(
                        own.items().size(),
                        () -> packed(
                                deal(kind, options, source.field(), own, random),
                                own.items().size(),
                                false,
                                null));
            }
        }
        int rounds = Require.between("rounds", requireNonNull(terms.rounds()), 1, SecretList.MAX_ENTRIES);
        Dealer<?> dealer = kind.dealer(options.gameOptions(null));
        return largeWork.run(rounds, () -> packed(dealer.dealDistinct(random).limit(rounds), rounds, true, null));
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

    private static Deck packed(
            Stream<? extends Puzzle> puzzles,
            int rounds,
            boolean chosenByService,
            @Nullable List<PastedList.Skipped> skipped) {
        return new Deck(
                puzzles.gather(Gatherers.windowFixed(DeckPart.ROUNDS))
                        .map(DeckPart::pack)
                        .toList(),
                rounds,
                chosenByService,
                skipped);
    }
}
