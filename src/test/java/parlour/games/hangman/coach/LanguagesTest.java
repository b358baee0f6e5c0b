package parlour.games.hangman.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.games.hangman.engine.Hangman;
import parlour.rules.Advice;
import parlour.rules.Difficulty;
import parlour.rules.MoveReview;
import parlour.rules.Status;
import parlour.words.catalogue.Catalogue;
import parlour.words.catalogue.Word;
import parlour.words.letters.Alphabet;
import parlour.words.letters.Secret;

/** The coach beside the real engine, in alphabets other than a to z. */
class LanguagesTest {

    @ParameterizedTest(name = "{3} after [{4}] leaves {5}")
    @CsvSource(textBlock = """
            # language, strict accents, catalogue, secret, guesses, candidates
            fr, false, café cape cave,      café,  e,      1
            fr, false, café cape cave,      cape,  e,      2
            fr, true,  café cape cave,      café,  e,      1
            fr, false, cœur sœur cour,      cœur,  o,      2
            fr, false, cœur sœur cour,      cour,  e,      1
            fr, false, cœur sœur cour,      cœur,  soeur,  2
            es, false, caña cana cama,      cama,  n,      2
            es, false, caña cana cama,      cama,  ñ n,    1
            de, false, Maße Mast matt,      Mast,  m,      2
            de, false, Maße Mast matt,      matt,  s,      2
            ru, false, ёлка елец игла,      игла,  е,      2
            ko, false, 한글 하늘 사과,         한글,   ㅎ,     1
            ko, false, 한글 하늘 사과,         사과,   ㅎ,     1
            """)
    void candidatesFitAllThatThePlayerSees(
            String language, boolean strictAccents, String words, String secret, String guesses, int candidates) {
        var alphabet = Alphabet.of(language, strictAccents);
        Hangman game = game(secret, alphabet);
        for (String guess : guesses.split(" ", -1)) {
            game = game.after(game.judge(guess));
        }

        assertThat(Coaches.knowing(words, alphabet).advise(game, WordSource.CATALOGUE, alphabet.keys()))
                .map(Advice::candidates)
                .contains(candidates);
    }

    @Test
    void theSearchKnowsThatAnAccentTellsWordsApart() {
        var french = Alphabet.of("fr", false);
        HangmanCoach coach = Coaches.knowing("abé acè adê", french);

        // All three have "e" in one place, but each shows it differently, so trying "b" instead risks a life.
        assertThat(coach.review(play(game("abé", french), "b"), WordSource.CATALOGUE, french.keys()))
                .extracting(MoveReview::skill)
                .containsExactly(33);
    }

    @Test
    void aCallersOwnWordFitsWhateverItsCapitalsAndAccents() {
        var french = Alphabet.of("fr", false);
        HangmanCoach coach = Coaches.knowing("côté cote Cité", french);

        assertThat(coach.advise(play(play(game("COTE", french), "e"), "c"), WordSource.UNKNOWN, french.keys()))
                .map(Advice::candidates)
                .contains(3);
        assertThat(playOut(coach, game("COTE", french), WordSource.UNKNOWN).status())
                .isEqualTo(Status.WON);
    }

    @Test
    void aWordInAnotherScriptGetsNoAdviceAndNoBestMove() {
        Hangman game = play(play(game("где", Coaches.ENGLISH), "я"), "г");
        List<String> keys = game.alphabet().keysFor(game.secret(), 1);

        assertThat(Coaches.english().advise(game, WordSource.UNKNOWN, keys)).isEmpty();
        assertThat(Coaches.english().review(game, WordSource.UNKNOWN, keys))
                .extracting(MoveReview::best)
                .containsExactly(null, null);
    }

    static Stream<Alphabet> shipped() {
        return Catalogue.languages().stream()
                .flatMap(language -> Stream.of(Alphabet.of(language, false), Alphabet.of(language, true)));
    }

    @ParameterizedTest
    @MethodSource("shipped")
    void followingTheAdviceWinsEasyWordsOfEveryCatalogueWithFullMarks(Alphabet alphabet) {
        Catalogue catalogue = Catalogue.load(alphabet.language());
        var coach = new HangmanCoach(catalogue, alphabet);
        var source = new WordSource(true, Difficulty.EASY, null);
        List<Word> words = catalogue.words(Difficulty.EASY, null);

        for (int i = 0; i < words.size(); i += words.size() / 25) {
            Hangman game = playOut(coach, game(words.get(i).text(), alphabet), source);

            assertThat(game.status()).as(game.secret().text()).isEqualTo(Status.WON);
            List<MoveReview> review = coach.review(game, source, alphabet.keys());
            assertThat(review).extracting(MoveReview::best).isEqualTo(game.guesses());
            assertThat(review).extracting(MoveReview::skill).containsOnly(100);
            assertThat(review.get(review.size() - 1).candidatesAfter()).isOne();
        }
    }

    private static Hangman playOut(HangmanCoach coach, Hangman start, WordSource source) {
        List<String> keys = start.alphabet().keysFor(start.secret(), 1);
        Hangman game = start;
        for (int turn = 0; turn < keys.size() && !game.status().isOver(); turn++) {
            game = play(game, coach.advise(game, source, keys).orElseThrow().suggestion());
        }
        return game;
    }

    private static Hangman game(String secret, Alphabet alphabet) {
        return new Hangman(Secret.of(secret, alphabet), alphabet, 8, List.of());
    }

    private static Hangman play(Hangman game, String guess) {
        return game.after(game.judge(guess));
    }
}
