package parlour.clients.terminal;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.rows;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Api;
import parlour.testing.PackagedJar;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class TerminalApiTest {

    private record Run(int status, String screen) {}

    @Test
    void aPlayerIsWelcomedChoosesPlaysAndPlaysAgain() {
        Run run = play(
                service(), null, "1", "easy", "birds", "/hint", "/give-up", "y", " MASTER ", "3", "/give-up", "no");

        assertThat(run.status()).isZero();
        assertThat(run.screen())
                .containsSubsequence(
                        "Welcome to Parlour!",
                        "Which game?",
                        "Welcome to Hangman!",
                        "A wrong guess costs a life",
                        "How hard?",
                        "Hangman (easy)",
                        "Category: birds",
                        "8 of 8",
                        "Guess> ",
                        "Hint: ",
                        "You gave up and lost.",
                        "Play again?",
                        "Welcome to Mastermind!",
                        "Mastermind (hard)",
                        "The code was",
                        "Goodbye!");
    }

    @Test
    void hangmanShowsTheFigureAndAsksAgainAfterInvalidInput() {
        String game = Api.anonymous().newGame("hangman", Map.of("word", "café"));
        String figure = given().formParam("guess", "x")
                .post(Api.anonymous().newGame("hangman", Map.of("word", "a")) + "/guesses")
                .path("figure");

        Run run = play(service() + game, null, "42", "", "/dance", "x", "É\r", "cafe", "n");

        assertThat(run.screen())
                .containsSubsequence(
                        "Guess> ",
                        "letter",
                        "Guess> Type a guess",
                        "Guess> Type a guess",
                        figure,
                        "_ _ _ é",
                        "5 of 6",
                        "You won!",
                        "Goodbye!")
                .doesNotContain("4 of 6");
    }

    @Test
    void mastermindShowsCluesAdviceAndAReview() {
        String game = Api.anonymous().newGame("mastermind", Map.of("code", "1234", "maxGuesses", 2));

        Run run = play(service() + game, null, "12", "/hint", "1122", "/advice", "5555", "review", "2");

        assertThat(run.screen())
                .containsSubsequence(
                        "Guess> Type a guess, or /advice",
                        "Incorrect. Clue: +-",
                        "Try \"",
                        "(no match)",
                        "You lost. The code was 1234.",
                        "Skill",
                        "Goodbye!");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hangman", "mastermind"})
    void rulesAndMenusFitEightyColumns(String game) {
        assertThat(play(service(), null, game, "easy").screen().lines())
                .filteredOn(line -> !line.contains("To resume"))
                .allSatisfy(line -> assertThat(line).hasSizeLessThan(80).doesNotMatch(".*\\d\\)"));
    }

    @Test
    void aSpanishReaderChoosesInSpanishAndGetsSpanishWords() {
        Api player = Api.newPlayer();

        Run run = play(
                List.of("--language", "es-MX", service()),
                player.token(),
                "ahor",
                "FACIL",
                "animales",
                "42",
                "Salir",
                "/give-up",
                "si",
                "salir");

        assertThat(run.screen())
                .containsSubsequence(
                        "¿Qué juego?",
                        "2) Mastermind",
                        "1) fácil",
                        "Ahorcado (fácil)",
                        "Intento> ",
                        "Escribe /quit",
                        "1) sí",
                        "¿Qué juego?",
                        "¡Hasta luego!")
                .doesNotContainPattern("(?i)\\b(the|you|word|lives|easy|animals)\\b");
        assertThat(player.get("/hangman").<List<String>>path("items.language")).containsExactly("es");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "daily"})
    void theWordsCanBeInAnotherLanguageThanTheReaders(String level) {
        Api player = Api.newPlayer();

        Run run = play(List.of("--language=de", "--words=fr", service()), player.token(), "galgenmannchen", level, "");

        assertThat(run.screen()).contains("Versuch> ");
        assertThat(player.get("/hangman").<List<String>>path("items.language")).containsExactly("fr");
    }

    @ParameterizedTest
    @CsvSource({"--help, 0", "--lang=es, 2", "--language=tlh, 2", "--words, 2", "--time-limit=soon, 2", "one two, 2"})
    void whatIsNoOptionGetsTheUsage(String arguments, int status) {
        Run run = play(List.of(arguments.split(" ")), null);

        assertThat(run.status()).isEqualTo(status);
        assertThat(run.screen()).contains("  java -jar parlour.jar play [URL]", "--language");
    }

    @Test
    void aGameWithATimeLimitHasAClockAndEndsWhileNothingIsTyped() throws IOException {
        var keyboard = Pipe.open();
        var out = new ByteArrayOutputStream();
        keyboard.sink().write(UTF_8.encode("mastermind\neasy\n"));

        var run = CompletableFuture.supplyAsync(() -> Terminal.play(
                List.of("--language=en", "--time-limit", "5", service()),
                null,
                null,
                Channels.newInputStream(keyboard.source()),
                out));
        await().atMost(Duration.ofMinutes(1)).until(() -> out.toString(UTF_8).contains("[yes]>"));
        keyboard.sink().write(UTF_8.encode("no\n"));

        assertThat(run).succeedsWithin(Duration.ofMinutes(1)).isEqualTo(0);
        assertThat(out.toString(UTF_8))
                .containsPattern("Guess \\(0:0[0-5] left\\)> ")
                .containsSubsequence("The code was", "Goodbye!");
    }

    @Test
    void hardModeIsOnTheMenu() {
        Api player = Api.newPlayer();

        play(service(), player.token(), "mastermind", "hard m", "easy");
        play(service(), player.token(), "mastermind", "hard");

        assertThat(rows(ok(player.get("/mastermind")).get("items"), "length", "hardMode"))
                .containsExactly("5 false", "4 true");
    }

    @Test
    void aChoiceThatIsNotOnTheMenuIsAskedAgain() {
        assertThat(play(service(), null, "chess", "9", "exit").screen())
                .containsSubsequence("Type a number from 1 to 3", "Type a number from 1 to 3", "Goodbye!");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4})
    void theEndOfInputAtAnyPromptExitsCleanly(int answers) {
        Run run = play(
                service(),
                null,
                List.of("", "", "", "/give-up").subList(0, answers).toArray(String[]::new));

        assertThat(run.status()).isZero();
        assertThat(run.screen().strip()).endsWith("Goodbye!");
    }

    @Test
    void leavingAGameSaysHowToResumeIt() {
        String left = play(service(), null, "2", "hard", "11111", "/quit").screen();
        String url = left.replaceFirst("(?s).* play (\\S+).*", "$1");

        assertThat(play(url, null).screen()).contains("Mastermind (hard)", "11111");
    }

    @Test
    void gamesPlayedWithATokenGoOnThePlayersRecord() {
        Api player = Api.newPlayer();

        assertThat(play(service(), player.token(), "hangman", "daily", "/give-up")
                        .screen())
                .contains("daily puzzle of");
        assertThat(player.get("/players/me").<Integer>path("hangman.lost")).isOne();
    }

    @Test
    void aGuessTypedAgainAfterItsAnswerWasLostCountsOnce() throws IOException {
        String game = Api.anonymous().newGame("mastermind", Map.of("code", "1234"));

        try (var link = new LossyLink(service())) {
            assertThat(play(link.url() + game, null, "1122", "1122").screen())
                    .containsSubsequence("Type the same again to retry", "11 of 12 left");
        }
        assertThat(given().get(game).<Integer>path("remaining")).isEqualTo(11);
    }

    @Test
    void aGameAskedForAgainAfterItsAnswerWasLostIsMadeOnce() throws IOException {
        Api player = Api.newPlayer();

        try (var link = new LossyLink(service())) {
            assertThat(play(link.url(), player.token(), "mastermind", "easy", "mastermind", "easy")
                            .screen())
                    .containsSubsequence("does not answer", "Mastermind (easy)");
        }
        assertThat(player.get("/mastermind").<List<Object>>path("items")).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hint", "help", "quit", "exit", "Stop", ":quit", "exit()", "--help", "\\hint", "HINT!"})
    void aCommandTypedWithoutItsSlashCostsNothing(String typed) {
        String game = Api.anonymous().newGame("hangman", Map.of("word", "lamp"));

        assertThat(play(service() + game, null, typed).screen()).contains("That cost nothing. Type /");
        assertThat(given().get(game).<Integer>path("remaining")).isEqualTo(6);
    }

    @Test
    void aWordThatLooksLikeACommandCanStillBeGuessed() {
        String game = Api.anonymous().newGame("hangman", Map.of("word", "exit"));

        assertThat(play(service() + game, null, "exit", "/guess exit").screen())
                .containsSubsequence("/guess exit to guess it", "You won!");
    }

    @Test
    void aHintThatTakesTheLastLifeIsAskedAbout() {
        String game = Api.anonymous().newGame("hangman", Map.of("word", "lamp", "lives", 1));

        play(service() + game, null, "/hint", "/hint", "");
        assertThat(given().get(game).<String>path("status")).isEqualTo("playing");

        assertThat(play(service() + game, null, "/hint", "yes").screen())
                .containsSubsequence("your last life", "You lost.");
    }

    @Test
    void thePagesLinksOpenAGameAndTheDailyPuzzle() {
        String game = Api.anonymous().newGame("mastermind", Map.of("code", "1234"));

        assertThat(play(service() + "/#" + game, null, "1234").screen()).contains("You won");
        assertThat(play(service() + "/#/mastermind/daily", null).screen()).contains("Mastermind (medium, daily");
        assertThat(play(service() + "/#/leaderboards", null).screen()).contains("Which game?");
    }

    @Test
    void aGuestJoinsAChallengeFromItsLinkAndComesBackWithTheToken() {
        Api teacher = Api.newPlayer();
        String id = teacher.post("/hangman/challenges", Map.of("title", "Week 3", "words", List.of("ox", "cat")))
                .path("id");
        String link = service() + "/#/hangman/challenges/" + id;
        teacher.post("/hangman/challenges/" + id + "/guests", Map.of("name", "Emma"));

        String first = play(link, null, "Emma", "at-a-prompt", "ox", "no").screen();
        assertThat(first)
                .containsSubsequence(
                        "Week 3", "is called 'Emma' already", "playing as at-a-prompt", "round 1", "Next round?")
                .contains("Type a guess, or /give-up or /quit.");

        String token = first.replaceFirst("(?s).*PARLOUR_TOKEN=(\\S+).*", "$1");
        assertThat(play(link, token, "cat").screen())
                .containsSubsequence("playing as at-a-prompt", "round 2", "You won!", "at-a-prompt", "Goodbye!");
        assertThat(play(link, token)).satisfies(done -> {
            assertThat(done.status()).isZero();
            assertThat(done.screen()).contains("Rank").doesNotContain("Guess>");
        });
    }

    @Test
    void aServiceThatIsNotRunningGetsAPlainMessage() {
        String url = "http://127.0.0.1:" + PackagedJar.freePort();

        Run run = play(url, null);

        assertThat(run.status()).isOne();
        assertThat(run.screen()).startsWith("Parlour does not answer at " + url).hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "ftp://127.0.0.1", "http://", "127.0.0.1:99999", "two words", "\u001b[2J"})
    void whatIsNoAddressIsNamedAndNotObeyed(String typed) {
        Run run = play(typed, null);

        assertThat(run.status()).isOne();
        assertThat(run.screen()).contains("is not an address").doesNotContain("\u001b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"stale", "two\nlines"})
    void aBadTokenStopsItBeforeAnyQuestion(String token) {
        Run run = play(service(), token);

        assertThat(run.status()).isOne();
        assertThat(run.screen()).contains("token").hasLineCount(1);
    }

    private static String service() {
        return RunningParlour.parlour().url();
    }

    private static Run play(String url, String token, String... lines) {
        return play(List.of("--language=en", url), token, lines);
    }

    private static Run play(List<String> arguments, String token, String... lines) {
        var in = new ByteArrayInputStream((lines.length == 0 ? "" : String.join("\n", lines) + "\n").getBytes(UTF_8));
        var out = new ByteArrayOutputStream();
        int status = Terminal.play(arguments, token, RunningParlour.parlour()::url, in, out);
        return new Run(status, out.toString(UTF_8));
    }
}
