package parlour.challenge;

import static java.util.Objects.requireNonNullElse;
import static parlour.rules.InvalidOptionException.requireAtMost;

import java.time.Clock;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import parlour.kind.GameKind;
import parlour.kind.GameOptions;
import parlour.player.Player;
import parlour.retry.Creation;
import parlour.retry.Receipts;
import parlour.retry.RetryKey;
import parlour.storage.Ids;
import parlour.storage.Scope;
import parlour.storage.Writer;
import parlour.work.LargeWork;

/** Creates challenges. */
@Service
public class Challenges {
    private static final int MAX_TITLE = 100;

    private final ChallengeStore store;
    private final Writer writer;
    private final Receipts receipts;
    private final LargeWork largeWork;
    private final Clock clock;

    Challenges(ChallengeStore store, Writer writer, Receipts receipts, LargeWork largeWork, Clock clock) {
        this.store = store;
        this.writer = writer;
        this.receipts = receipts;
        this.largeWork = largeWork;
        this.clock = clock;
    }

    public <O extends GameOptions> ChallengeView create(
            GameKind<O, ?, ?> kind, ChallengeOptions<O> options, @Nullable String key, Player creator) {
        var creation = Creation.of(RetryKey.of(key, creator.id()), "challenge", kind.name(), options);
        String typed = GameOptions.checked(
                () -> requireAtMost("title", requireNonNullElse(options.terms().title(), ""), MAX_TITLE));
        String title = typed.isEmpty() ? kind.title() + " challenge" : typed;
        Deck deck = GameOptions.checked(() -> largeWork.run(Deck.size(options), () -> Deck.of(kind, options)));

        Supplier<UUID> add = () -> {
            var challenge = new Challenge(Ids.next(clock.instant()), kind.name(), title, creator, deck);
            store.add(challenge, deck);
            return challenge.id();
        };
        UUID id = writer.write(
                Scope.adding(deck.rounds()),
                () -> receipts.once(
                        creation,
                        add,
                        UUID::toString,
                        earlier -> store.load(kind, earlier).id()));
        return new ChallengeView(id, title, deck.rounds(), true, List.of(), null, null);
    }
}
