package parlour.challenge;

import static parlour.rules.InvalidOptionException.requireBetween;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import parlour.game.Chance;
import parlour.game.GameOptions;
import parlour.game.GameService;
import parlour.game.SecretList;
import parlour.game.StoredJson;
import parlour.rules.Dealer;
import parlour.rules.InvalidOptionException;
import parlour.web.input.Lines;

/** A challenge's puzzles, in order and as they are stored, so that the writer has only to insert them. */
record Deck(List<String> puzzles, boolean chosenByService) {

    static <O extends GameOptions> Deck of(ChallengeOptions<O> options, GameService<O, ?, ?, ?> games) {
        String field = options.secrets().field();
        List<String> entries = options.secrets().entries();
        Lines list = options.list();
        Integer rounds = options.rounds();
        if (entries != null && list == null && rounds == null) {
            return given(field, entries, options, games);
        }
        if (list != null && entries == null && rounds == null) {
            return given("list", list.entries(), options, games);
        }
        if (rounds != null && entries == null && list == null) {
            return chosen(
                    requireBetween("rounds", rounds, 1, SecretList.MAX_ENTRIES), options.gameOptions(null), games);
        }
        throw new InvalidOptionException("Give exactly one of '" + field + "', 'list' and 'rounds'.");
    }

    /** No secret comes twice until every one has come once. */
    static <O extends GameOptions> Deck chosen(int rounds, O options, GameService<O, ?, ?, ?> games) {
        Dealer<?> dealer = games.dealer(options);
        RandomGenerator random = Chance.from(options.seed());
        List<String> puzzles = new ArrayList<>();
        Set<String> used = new HashSet<>();
        while (puzzles.size() < rounds) {
            String secret = dealer.pick(random);
            if (used.add(secret)) {
                puzzles.add(StoredJson.write(dealer.deal(secret, random)));
            }
            if (used.size() == dealer.choices()) {
                used.clear();
            }
        }
        return new Deck(puzzles, true);
    }

    private static <O extends GameOptions> Deck given(
            String field, List<String> entries, ChallengeOptions<O> options, GameService<O, ?, ?, ?> games) {
        List<String> filled = entries.stream().filter(entry -> !entry.isEmpty()).toList();
        SecretList.checkSize(field, filled.size());
        O firstRound = options.gameOptions(filled.get(0));
        Dealer<?> dealer = games.dealer(firstRound);
        RandomGenerator random = Chance.from(firstRound.seed());
        List<String> puzzles = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            if (!entries.get(i).isEmpty()) {
                puzzles.add(SecretList.read(entries, i, secret -> StoredJson.write(dealer.deal(secret, random))));
            }
        }
        return new Deck(puzzles, false);
    }
}
