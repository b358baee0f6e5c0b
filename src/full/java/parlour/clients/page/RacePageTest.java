package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Api.assertProblem;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import parlour.people.account.Play;
import parlour.people.group.Club;
import parlour.testing.Api;
import parlour.testing.Parlour;
import parlour.testing.RunningParlour;

/** A race as a class runs it: one browser is the projector, a second a pupil's phone, and the API plays the others. */
@ExtendWith({RunningParlour.class, InBrowser.class})
class RacePageTest {
    private static final List<String> CLASS = List.of(("Amara,Bruno,Chen,Freya,Mateo,Emma,Emma B,Zoë,Oliver,Isla,Yusuf,"
                    + "Priya,Leo,Sofía,Kofi,Hannah,Jack,Mei,Omar,Ingrid,Tomás,Aisha,Lucas,Ruby,Sam T,Nia,Finn,"
                    + "Maximiliane Featherstonehaugh-Smith,Maximiliane Featherstonehaugh-Jones")
            .split(","));

    private static Visitor phone;

    private static Visitor phoneAt(String origin, Visitor beside) {
        Browser browser = phone == null ? Browser.start(beside.downloads()) : phone.browser();
        phone = new Visitor(browser, origin, beside.downloads());
        phone.changesDevice();
        phone.usesScreen(360, 740);
        return phone;
    }

    @AfterEach
    void phoneMetNoError() {
        if (phone != null) {
            phone.driver().get("about:blank");
            assertThat(phone.browser().errors()).isEmpty();
        }
    }

    @AfterAll
    static void phoneLeaves() {
        if (phone != null) {
            phone.driver().quit();
        }
    }

    @Test
    void aClassOfThirtyRacesFromTheFrontPageToThePodiumAndAgain(Visitor projector) {
        Visitor noor = phoneAt(projector.origin(), projector);
        projector.usesScreen(1280, 720);
        projector.opens("/");
        projector.photographs("front");
        projector.clicks("Host a race");
        projector.fills("rounds", "2");
        projector.photographs("host");
        projector.clicks("Open the lobby");
        projector.clicks("Start the race");
        projector.sees(".paddock", "Nobody has joined yet");
        assertThat(projector.reads(".short-address"))
                .isEqualTo(projector.origin().replace("http://", ""));
        String code = projector.reads(".join-code");
        String race = raceAt(projector);

        noor.opens("/");
        noor.fills("code", " " + code.toLowerCase(Locale.ROOT) + Keys.ENTER);
        noor.fills("name", "Noor");
        noor.photographs("join-phone");
        noor.clicks("Join the race");
        noor.sees(".seat", "You’re in, Noor");
        List<Api> others = CLASS.stream().map(name -> guestOf(race, name)).toList();
        projector.sees(".paddock", "30 players ready", "Noor", "Emma B");
        fitsTheScreen(projector, ".entrants li, .paddock .primary, .join-code, .qr", 33);
        projector.meetsNoBarrier();
        projector.photographs("lobby");
        noor.photographs("lobby-phone");

        projector.clicks("Start the race");
        noor.sees(".game .eyebrow", "Noor", "ROUND 1 OF 2");
        noor.sees(".companion", code);
        noor.finds(".clock");
        for (int seat = 0; seat < others.size(); seat++) {
            playsUpTo(others.get(seat), race, seat % 3);
        }
        projector.sees(".signpost", code);
        Visitor.eventually(() -> assertThat(all(projector, ".lane .clock")).hasSize(21));
        fitsTheScreen(projector, ".lane, .stopwatch", 31);
        String secret = Secrets.of(noor.path());
        assertThat(projector.reads("main")).doesNotContainPattern("\\b" + secret + "\\b");
        projector.meetsNoBarrier();
        projector.photographs("race");
        noor.photographs("round-phone");

        noor.fills("guess", secret + Keys.ENTER);
        noor.clicks("Next round");
        noor.sees(".companion", "Place 10 of 30");
        projector.clicks("End the race");
        projector.clicks("Yes, end it");
        projector.sees(".podium", "Chen wins!");
        assertThat(all(projector, ".finishers .runner"))
                .extracting(WebElement::getText)
                .containsAll(CLASS);
        fitsTheScreen(projector, ".finishers li", 30);
        noor.sees(".seat", "You won 1 of 2 rounds, and are in place 10.");
        noor.sees(".finishers .mine", "10 Noor");
        projector.meetsNoBarrier();
        noor.meetsNoBarrier();
        projector.photographs("podium");
        noor.photographs("podium-phone");

        projector.clicks("Race again");
        projector.sees(".paddock", "30 players ready");
        projector.sees(".signpost", code);
        noor.sees(".seat", "You’re in, Noor");
        projector.clicks("Start the race");
        noor.sees(".game .eyebrow", "Noor", "ROUND 1 OF 2");
    }

    @Test
    void aRaceRunsThroughAProxyThatHoldsStreamsBack(Visitor usual) throws IOException {
        try (var proxy = new SchoolProxy(RunningParlour.parlour().port(), SchoolProxy.Streams.HELD)) {
            Visitor projector = proxy.usedBy(usual);
            Visitor pupil = phoneAt(projector.origin(), projector);
            hostsOneRound(projector);
            pupil.opens("/");
            pupil.fills("code", projector.reads(".join-code") + Keys.ENTER);
            pupil.fills("name", "Emma" + Keys.ENTER);
            projector.sees(".paddock", "1 player ready");

            projector.clicks("Start the race");
            wins(pupil);

            projector.sees(".podium", "Emma wins!");
            projector.clicks("Race again");
            pupil.sees(".seat", "You’re in, Emma");
            List.of(projector, pupil).forEach(screen -> screen.driver().get("about:blank"));
        }
    }

    @Test
    void everyScreenRecoversByItselfFromARestartInMidRace(Visitor usual, @TempDir Path data) throws IOException {
        Parlour service = Parlour.start(data);
        try (var proxy = new SchoolProxy(service.port(), SchoolProxy.Streams.PASSED)) {
            Visitor projector = proxy.usedBy(usual);
            Visitor pupil = phoneAt(projector.origin(), projector);
            projector.opens("/race");
            projector.clicks("race on a list of your own");
            projector.fills("list", "ox");
            Owner.sendsAs(projector, "outlasts-a-restart");
            pupil.opens("/");
            pupil.fills("code", projector.reads(".join-code") + Keys.ENTER);
            pupil.fills("name", "Emma" + Keys.ENTER);
            projector.sees(".paddock", "Emma");
            projector.clicks("Start the race");
            pupil.finds(".keyboard");
            pupil.types("o");
            projector.hears(".course", "0 of 1 round done, 50% of this word");

            service.close();
            projector.sees(".live-light", "RECONNECTING");
            pupil.types("x");
            service = Parlour.start(data);
            proxy.forwardTo(service.port());

            projector.sees(".podium", "Emma wins!");
            pupil.sees("main", "You won 1 of 1 round");
            for (Visitor screen : List.of(projector, pupil)) {
                screen.driver().get("about:blank");
                screen.expectsLostConnections();
            }
        } finally {
            service.close();
        }
    }

    @Test
    void theHostPlaysAFriendUnderANameOfTheirOwn(Visitor host) {
        hostsOneRound(host);
        String race = raceAt(host);
        Api friend = guestOf(race, "Liam");
        host.clicks("Play too");
        host.fills("name", "Emma B" + Keys.ENTER);
        host.sees(".seat", "You’re in, Emma B");
        host.meetsNoBarrier();
        host.clicks("Start the race");
        host.finds(".keyboard");
        String round = host.path();
        Play.giveUp(friend, Play.begun(friend.post(race + "/games")));

        host.opens(race);
        host.sees(".lanes", "Liam");
        assertThat(host.reads("main")).doesNotContain("Results");
        host.opens(round);
        wins(host);

        host.clicks("See the standings");
        host.sees(".podium", "Emma B wins!");
        host.clicks("Race again");
        host.sees(".seat", "You’re in, Emma B");
        host.sees(".paddock", "2 players ready", "Start the race");
    }

    @Test
    void theHostLocksTheLobbyRemovesANameAndUndoesThat(Visitor host) {
        Visitor pupil = phoneAt(host.origin(), host);
        hostsOneRound(host);
        pupil.opens(raceAt(host));
        pupil.fills("name", "Mr Silly" + Keys.ENTER);

        host.clicks("Lock");
        host.sees(".signpost", "Locked");
        assertProblem(Api.anonymous().post(raceAt(host) + "/guests", Map.of("name", "Late")), 409, "challenge-closed");
        host.taps("[aria-label='Remove Mr Silly']");
        host.sees(".removals", "A player was removed.");
        host.sees(".paddock", "Waiting for players");
        assertThat(host.reads("main")).doesNotContain("Silly");
        pupil.sees(".seat", "The host has removed you.");

        host.clicks("Undo");
        host.sees(".paddock", "Mr Silly");
        pupil.sees(".seat", "You’re in, Mr Silly");
        host.clicks("Unlock");
        host.clicks("Lock");
    }

    @Test
    void pupilsTakeTurnsAtOneComputerAndWhoeverIsSignedInThereStaysSo(Visitor computer) {
        String race = Play.begun(Api.newPlayer().post("/hangman/challenges", Map.of("rounds", 1, "race", true)));
        computer.signsUp("owns-the-laptop");
        computer.opens(race);
        computer.clicks("Not owns-the-laptop? Change player");
        computer.losesTheNextAnswer();
        computer.fills("name", "Emma" + Keys.ENTER);
        computer.clicks("Try again");
        computer.clicks("Not Emma? Change player");
        computer.fills("name", "emma" + Keys.ENTER);
        computer.finds("label:has([name=name]) + .refusal:not(:empty)");
        computer.fills("pin", "2718");
        computer.fills("name", "Liam" + Keys.ENTER);

        computer.clicks("Not Liam? Change player");
        computer.clicks("Come back as Emma");
        computer.clicks("Not Emma? Change player");
        assertThat(computer.reads(".seat")).doesNotContain("Liam");
        computer.fills("pin", "2718");
        computer.fills("name", "Liam" + Keys.ENTER);
        computer.sees(".seat", "You’re in, Liam");
        computer.sees(".paddock", "2 players ready");

        computer.opens("/");
        computer.clicks("Play now");
        computer.sees(".game .eyebrow", "RANKED");
        computer.sees("#account", "owns-the-laptop");
    }

    @Test
    void aPlayerWhoSignsInTakesTheSeatFromAGuest(Visitor computer) {
        Api player = Api.newPlayer();
        computer.opens(Play.begun(Api.newPlayer().post("/mastermind/challenges", Map.of("rounds", 1, "race", true))));
        computer.fills("name", "Emma" + Keys.ENTER);
        computer.clicks("Not Emma? Change player");
        computer.clicks("Have a name already?");
        computer.fills("token", player.token() + Keys.ENTER);

        computer.clicks("Join as " + player.name());

        computer.sees(".entrants .mine", player.name());
        computer.clicks("Not " + player.name() + "? Change player");
        computer.clicks("Come back as Emma");
        computer.sees(".entrants .mine", "Emma");
    }

    @Test
    void aLobbyThatNoOtherDeviceCanReachSaysSo(Visitor usual) {
        var host = new Visitor(usual.browser(), RunningParlour.parlour().url(), usual.downloads());
        host.usesScreen(1280, 720);

        hostsOneRound(host);

        host.sees(".signpost .reach", "127.0.0.1");
        host.photographs("lobby-only-here");
    }

    @Test
    void aMemberComesInByTheCodeAsThemselves(Visitor pupil) {
        Club club = Club.create();
        club.join("Mary", "2718");
        String code = club.host()
                .post("/hangman/challenges", Map.of("rounds", 1, "race", true, "group", club.id()))
                .path("joinCode");
        pupil.opens("/");
        pupil.fills("code", "ABC/12" + Keys.ENTER);
        pupil.sees(".races .refusal", "No race has that code.");

        pupil.fills("code", code + Keys.ENTER);
        pupil.taps("[name=way][value=back]");
        pupil.fills("name", "Mary");
        pupil.fills("pin", "2718" + Keys.ENTER);
        pupil.clicks("Join as Mary");

        pupil.sees(".entrants .mine", "Mary");
    }

    @Test
    void aPupilWhoWalksAwayHoldsNobodyUp(Visitor projector) {
        Api host = Owner.signsUp(projector, "keeps-time");
        String race = Play.begun(
                host.post("/hangman/challenges", Map.of("words", List.of("ox", "elk"), "race", true, "timeLimit", 60)));
        Api stays = guestOf(race, "Emma");
        Api leaves = guestOf(race, "Liam");
        host.post(race + "/start");
        playsUpTo(stays, race, 2);
        playsUpTo(leaves, race, 0);
        projector.opens(race.replace("challenges", "races"));
        projector.finds(".lane .clock");

        RunningParlour.parlour().clock().set(Instant.now().plusSeconds(61));

        projector.sees(".last-call", "Nobody is playing a round.");
        projector.driver().executeScript("const now = Date.now; Date.now = () => now() + 30_000");
        projector.sees(".podium", "Emma wins!");
    }

    @Test
    void theHostsScreenClosesTheRaceWhenEveryoneHasFinished(Visitor visitor) {
        Api host = Owner.signsUp(visitor, "times-the-race");
        Api winner = Api.newPlayer();
        String race = started(host, winner);
        visitor.opens(race.replace("challenges", "races"));

        playsUpTo(winner, race, 1);

        visitor.sees(".podium", winner.name() + " wins!");
        Visitor.eventually(
                () -> assertThat(host.get(race).<Boolean>path("closed")).isTrue());
        assertProblem(Api.newPlayer().post(race + "/players"), 409, "challenge-closed");
        visitor.reloads();
        visitor.sees(".podium", winner.name() + " wins!");
    }

    @Test
    void aLateJoinLeavesThePodiumStandingThoughTheHostIsAway(Visitor visitor) {
        Api winner = Api.newPlayer();
        String race = started(Api.newPlayer(), winner);
        playsUpTo(winner, race, 1);
        visitor.opens(race);
        visitor.sees(".podium", winner.name() + " wins!");

        guestOf(race, "Latecomer");

        visitor.sees(".podium", winner.name() + " wins!", "Latecomer");
    }

    private static void hostsOneRound(Visitor host) {
        host.opens("/race");
        host.fills("rounds", "1" + Keys.ENTER);
        host.sees(".paddock", "Waiting for players");
    }

    private static void wins(Visitor player) {
        player.finds(".keyboard");
        player.fills("guess", Secrets.of(player.path()) + Keys.ENTER);
    }

    private static String raceAt(Visitor screen) {
        return screen.path().replace("races", "challenges");
    }

    private static Api guestOf(String race, String name) {
        return Api.anonymous().signedInBy(Api.anonymous().post(race + "/guests", Map.of("name", name)));
    }

    /** Wins that many rounds, and makes a guess in the next if there is one. */
    private static void playsUpTo(Api player, String race, int wins) {
        for (int round = 0; round < wins; round++) {
            String game = Play.begun(player.post(race + "/games"));
            Play.ok(player.guess(game, Secrets.of(game)));
        }
        var next = player.post(race + "/games");
        if (next.statusCode() == 201) {
            player.guess(Play.begun(next), "e");
        }
    }

    private static String started(Api host, Api player) {
        String race = Play.begun(host.post("/hangman/challenges", Map.of("words", List.of("ox"), "race", true)));
        player.post(race + "/players");
        host.post(race + "/start");
        return race;
    }

    private static List<WebElement> all(Visitor screen, String selector) {
        return screen.driver().findElements(By.cssSelector(selector));
    }

    /** Nobody can scroll a projector to find their name. */
    private static void fitsTheScreen(Visitor projector, String selector, int count) {
        Object inSight = projector.driver().executeScript("""
                return [...document.querySelectorAll(arguments[0])]
                  .filter((each) => each.getBoundingClientRect().bottom + scrollY <= innerHeight).length;
                """, selector);
        assertThat(inSight).as(selector).isEqualTo((long) count);
    }
}
