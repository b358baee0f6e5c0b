package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import parlour.ParlourApplication;
import parlour.testing.Api;
import parlour.testing.PackagedJar;

/**
 * A service that is given the bundles of one more language, and no code. Each screen is reached in English and then
 * switched, which finds both what is written in code and what a switch leaves behind. All that people type here is in
 * Greek or Cyrillic, so a plain word is an English one.
 */
@ExtendWith(InBrowser.class)
class FifthLanguagePageTest {
    private static final String PASSWORD = "ένας μακρύς κωδικός";

    private static PackagedJar service;
    private static Api stranger;

    private final SoftAssertions screens = new SoftAssertions();
    private Visitor visitor;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        PseudoLanguage.writeTo(folder.resolve("bundles"));
        var command = new ArrayList<>(List.of(PackagedJar.JAVA));
        command.addAll(PackagedJar.SHORT_LIVED);
        String classPath = folder.resolve("bundles") + File.pathSeparator + System.getProperty("java.class.path");
        command.addAll(List.of("-cp", classPath, ParlourApplication.class.getName()));
        service = PackagedJar.run(command, "--parlour.data-dir=" + folder.resolve("data"))
                .awaitReady();
        stranger = new Api(service.uri("").toString(), null, null);
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @BeforeEach
    void arrive(Visitor usual) {
        visitor = new Visitor(usual.browser(), "http://" + Browser.HOST + ":" + service.port(), usual.downloads());
        visitor.changesDevice();
    }

    /** Leaves first, or a stream would fail in the browser when the service stops. */
    @AfterEach
    void leave() {
        visitor.driver().get("about:blank");
        screens.assertAll();
    }

    @Test
    void theScreensOfPlay() {
        String lateGame = stranger.newGame("mastermind", Map.of("shared", true, "timeLimit", 5));
        visitor.opens("/hangman");
        visitor.fills("word", "   " + Keys.ENTER);
        check("setup");

        visitor.opens(stranger.newGame("hangman", Map.of("word", "привет", "language", "ru", "shared", true)));
        visitor.types("пж");
        visitor.sees(".guessers", "ж");
        visitor.fills("guess", "пр");
        check("hangman");
        visitor.clicks("Give up");
        check("question");

        String mastermind = stranger.newGame("mastermind", Map.of("code", "1234", "hardMode", true, "timeLimit", 3600));
        visitor.opens(mastermind);
        visitor.types("1122", Keys.ENTER, "56");
        visitor.sees(".left", "11");
        check("mastermind");
        visitor.hears(".hole:has(.peg)", "Place 1: 5, remove", "Place 2: 6, remove");

        visitor.opens("/watch/" + stranger.post(mastermind + "/watch").path("id"));
        check("watch");

        visitor.opens("/hangman/daily/en");
        visitor.types("e");
        visitor.givesUp();
        visitor.clicks("Review my game");
        visitor.finds(".review");
        check("daily", visitor.reads(".ending strong"));

        visitor.opens(stranger.newGame("hangman", Map.of("difficulty", "easy", "timeLimit", 3600)));
        check("easy");
        visitor.opens(lateGame);
        visitor.finds(".ending");
        check("time-up");
        visitor.opens("/mastermind");
        check("mastermind-setup");

        visitor.opens("/");
        check("home");
        visitor.opens("/hangman/cut-short");
        check("failure");
    }

    @Test
    void theScreensWhereParlourGuesses() {
        visitor.opens("/mastermind/advice");
        visitor.clicks("That is the clue");
        visitor.finds(".fits");
        check("solve-code");
        visitor.opens("/hangman/solve");
        visitor.fills("length", "12" + Keys.ENTER);
        visitor.clicks("No, it is not there");
        visitor.finds(".answers");
        check("solve-word");
        visitor.opens("/hangman/advice");
        visitor.fills("progress", "____" + Keys.ENTER);
        visitor.finds(".fits");
        check("solve-advice");
    }

    @Test
    void theScreensOfASchool() {
        visitor.opens("/me");
        check("sign-up");

        Api host = stranger.signedInBy(stranger.post("/players", Map.of("name", "teacher", "password", PASSWORD)));
        String group =
                "/groups/" + host.post("/groups", Map.of("title", "Τάξη")).path("id");
        visitor.opens(group);
        visitor.taps("[name=way][value=new]");
        visitor.fills("name", "Ελένη");
        visitor.fills("pin", "12" + Keys.ENTER);
        visitor.finds(".refusal:not(:empty)");
        check("entrance");
        Api pupil = host.signedInBy(stranger.post(group + "/members", Map.of("name", "Ελένη", "pin", "2718")));

        visitor.opens("/me");
        visitor.fills("username", host.name());
        visitor.fills("password][autocomplete=current-password", PASSWORD + Keys.ENTER);
        visitor.sees("h1", host.name());
        check("account", host.name());
        visitor.opens(group);
        check("group", host.name());
        visitor.opens("/groups");
        check("groups", host.name());
        visitor.opens("/leaderboards");
        check("leaders", host.name());

        visitor.opens("/challenges");
        visitor.fills("list", "1. кот: мяу\n2. пёс\n3. 123");
        visitor.finds(".entries input");
        check("new-challenge", host.name());

        Map<String, Object> options =
                Map.of("title", "Λέξεις", "words", List.of("кот"), "group", group.split("/", -1)[2]);
        String challenge = "/hangman/challenges/"
                + host.post("/hangman/challenges", options).path("id");
        pupil.guess("/hangman/" + pupil.post(challenge + "/games").path("id"), "кот");
        visitor.opens(challenge);
        visitor.sees(".ranking", pupil.name());
        visitor.clicks("Results by word and by player");
        visitor.finds(".hardest");
        check("challenge", host.name());

        String race = host.post("/mastermind/challenges", Map.of("title", "Αγώνας", "rounds", 2, "race", true))
                .path("id");
        visitor.opens("/mastermind/races/" + race);
        check("lobby", host.name());
    }

    @Test
    void theScreensOfAList() {
        Api owner = stranger.signedInBy(stranger.post("/players", Map.of("name", "lister", "password", PASSWORD)));
        String list = owner.post("/hangman/lists", Map.of("title", "Ζώα", "list", "кот: мяу", "language", "ru"))
                .path("id");
        visitor.opens("/hangman/practise/" + list);
        check("practice");
        visitor.clicks("Start practising");
        visitor.finds(".keyboard");
        visitor.types("кот");
        visitor.finds(".ending");
        check("learnt");

        visitor.isSignedInAs(owner);
        visitor.opens("/hangman/lists/" + list);
        check("list", owner.name());
    }

    @Test
    void theScreensOfARace() {
        visitor.opens("/race");
        check("new-race");

        visitor.signsUp("starter");
        var host = new Api(stranger.url(), "starter", visitor.token());
        Map<String, Object> options =
                Map.of("title", "Αγώνας", "words", List.of("кот"), "race", true, "timeLimit", 600);
        String race = "/hangman/challenges/"
                + host.post("/hangman/challenges", options).path("id");
        Api pupil = host.signedInBy(stranger.post(race + "/guests", Map.of("name", "Ελένη")));
        stranger.post(race + "/guests", Map.of("name", "Νίκος"));
        visitor.opens(race.replace("challenges", "races"));
        visitor.clicks("Lock");
        visitor.clicks("Νίκος");
        visitor.finds(".removals button");
        check("locked-lobby", host.name());

        host.post(race + "/start");
        String round = "/hangman/" + pupil.post(race + "/games").path("id");
        visitor.finds(".lane .clock");
        check("race", host.name());
        pupil.guess(round, "кот");
        visitor.finds(".podium");
        check("podium", host.name());

        String next = "/hangman/challenges/" + host.post(race + "/again").path("id");
        host.patch(next, Map.of("open", true));
        visitor.changesDevice();
        visitor.opens(next);
        check("guest", host.name());
        visitor.fills("name", "Άννα" + Keys.ENTER);
        visitor.sees(".entrants .mine", "Άννα");
        check("waiting", host.name());
    }

    /** With {@code -Dscreenshots=FOLDER}, it also saves the screen in every language, for whoever reads them over. */
    private void check(String screen, String... names) {
        visitor.driver().executeScript("for (const each of document.querySelectorAll('details')) each.open = true");
        Object typed = typed();
        visitor.switchesTo(PseudoLanguage.TAG);
        List<String> known = new ArrayList<>(List.of(names));
        known.add("Parlour");
        screens.assertThat(visitor.plainWords()).as("English in " + screen).isSubsetOf(known);
        screens.assertThat(visitor.overflows()).as("Too wide in " + screen).isEmpty();
        visitor.photographs(screen + "-" + PseudoLanguage.TAG);
        if (Visitor.SCREENSHOTS != null) {
            for (String language : PageText.languages().keySet()) {
                visitor.switchesTo(language);
                visitor.photographs(screen + "-" + language);
            }
        }
        visitor.switchesTo("en");
        assertThat(typed()).as("What is typed in " + screen).isEqualTo(typed);
    }

    private Object typed() {
        return visitor.driver()
                .executeScript(
                        "return [...document.querySelectorAll('input, textarea, select')].map((each) => each.value)");
    }
}
