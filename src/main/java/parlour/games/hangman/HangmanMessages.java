package parlour.games.hangman;

import org.jspecify.annotations.Nullable;
import parlour.games.hangman.engine.Hangman;
import parlour.platform.text.Sentence;
import parlour.rules.Move;
import parlour.rules.Status;
import parlour.rules.kind.GameFacts;
import parlour.words.letters.Alphabet;
import parlour.words.letters.Characters;
import parlour.words.letters.Secret;

/** What the game says to its player. */
final class HangmanMessages {

    private HangmanMessages() {}

    static Sentence message(Hangman game, GameFacts facts) {
        Secret secret = game.secret();
        if (game.moves().isEmpty()) {
            return Sentence.of(secret.isPhrase() ? "hangman.guess-phrase" : "hangman.guess-word")
                    .with("letters", secret.letterCount())
                    .with("lives", game.lives());
        }
        Move last = game.moves().getLast();
        if (!facts.status().isOver()) {
            return verdict(last).with("guess", Characters.isolated(last.text())).with("lives", game.remaining());
        }
        Sentence result =
                facts.status() == Status.WON ? Sentence.of("hangman.won") : facts.loss(last.is(Move.Kind.GIVE_UP));
        return result.then(Sentence.of(secret.isPhrase() ? "hangman.phrase-was" : "hangman.word-was")
                        .with("secret", Characters.isolated(secret.text())))
                .then(facts.invitation());
    }

    /** A square for each move, with no letters and no positions. */
    static @Nullable Sentence share(Hangman game, GameFacts facts) {
        var grid = new StringBuilder();
        for (Move move : game.moves()) {
            grid.append(
                    switch (move.kind()) {
                        case GUESS -> move.revealed().isEmpty() ? "⬛" : "🟩";
                        case HINT -> "💡";
                        case REPEAT, GIVE_UP -> "";
                    });
        }
        String result = facts.status() == Status.WON ? game.remaining() + "/" + game.lives() + " ❤️" : "X";
        String language = game.alphabet().language();
        Sentence title = language.equals(Alphabet.ENGLISH)
                ? Sentence.of("title.hangman")
                : Sentence.of("hangman.title-with-language").with("language", language);
        return facts.share(title, result, grid.toString());
    }

    private static Sentence verdict(Move move) {
        return switch (move.kind()) {
            case HINT -> Sentence.of("hangman.hinted");
            case REPEAT -> Sentence.of("hangman.repeated");
            case GUESS, GIVE_UP ->
                move.revealed().isEmpty()
                        ? Sentence.of("hangman.miss")
                        : Sentence.of("hangman.hit")
                                .with("times", move.revealed().size());
        };
    }
}
