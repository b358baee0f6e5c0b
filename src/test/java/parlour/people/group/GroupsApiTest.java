package parlour.people.group;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.begun;
import static parlour.people.account.Play.json;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.row;
import static parlour.people.account.Play.rows;
import static parlour.people.account.Play.start;
import static parlour.people.account.Play.win;
import static parlour.testing.Api.assertProblem;
import static parlour.testing.RunningParlour.parlour;

import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.people.account.HostedGroup;
import parlour.people.account.MemberAccounts;
import parlour.people.account.Players;
import parlour.platform.storage.write.Payer;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;

@ExtendWith(RunningParlour.class)
class GroupsApiTest {
    private final Club club = Club.create();
    private final Api host = club.host();

    @Test
    void aHostListsChangesAndRetriesTheirGroups() {
        Supplier<Response> create = () -> host.request()
                .header("Idempotency-Key", "1")
                .formParam("title", "Chess")
                .post("/groups");
        String chess = begun(create.get());
        assertThat(begun(create.get())).isEqualTo(chess);
        ok(host.patch(chess, Map.of("open", false)));
        ok(host.patch(chess, Map.of("title", " Go ")));
        assertProblem(host.patch(chess, Map.of("title", " ")), 400, "invalid-request");

        JsonNode first = ok(host.get("/groups?limit=1"));

        assertThat(rows(first.get("items"), "title", "open")).containsExactly("Go false");
        assertThat(rows(
                        ok(host.get("/groups?cursor=" + row(first, "nextCursor")))
                                .get("items"),
                        "title"))
                .containsExactly("Class 4B");
    }

    @Test
    void aMemberComesBackWithTheirPinEvenToAClosedGroup() {
        Response joined = club.join("Mary  O'Neil", "0042");
        String game = start(host.signedInBy(joined), "hangman");
        ok(host.patch(club.path(), Map.of("open", false)));

        Response back = club.join("mary o’neil", "٠٠٤٢");

        assertThat(row(ok(back), "key", "name")).isEqualTo(row(json(joined, 201), "key") + " Mary O'Neil");
        ok(host.signedInBy(back).get(game));
        assertProblem(club.join("Mary O'Neil", "0043"), 409, "group-closed");
        assertProblem(club.join("Mary O'Neil", ""), 409, "group-closed");
        assertProblem(club.join("Peter", "0042"), 409, "group-closed");
    }

    @Test
    void joiningChecksTheNameAndThePinWhileTheHostMayRepeatNames() {
        club.join("Ada");
        json(club.put("u1", "Ada"), 201);
        json(club.put("u2", "Dick"), 201);

        assertProblem(club.join("Аda", "1234"), 409, "name-taken");
        assertProblem(club.join("Dick", "1234"), 409, "name-taken");
        assertProblem(club.join("sh1t", "1234"), 400, "invalid-request");
        assertProblem(club.join("Bob", "123"), 400, "invalid-request");
        json(Club.create().join("Ada", "1234"), 201);
        assertThat(names()).containsExactlyInAnyOrder("Ada", "Ada", "Dick");
    }

    @Test
    void namesakesAreToldApartByTheirPins() {
        club.join("Sam", "1111");
        String key = club.join("Samuel", "2222").path("key");
        ok(club.put(key, "Sam"));

        assertThat(row(ok(club.join("Sam", "2222")), "key")).isEqualTo(key);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "2718"})
    void aRetriedJoinGivesTheSameMemberAndToken(String pin) {
        String key = UUID.randomUUID().toString();
        Function<String, Response> join = name -> Api.anonymous()
                .request()
                .header("Idempotency-Key", key)
                .formParams("name", name, "pin", pin)
                .post(club.path() + "/members");
        JsonNode first = json(join.apply("Ada"), 201);
        ok(host.patch(club.path(), Map.of("open", false)));

        assertThat(json(join.apply("Ada"), 201)).isEqualTo(first);
        assertProblem(join.apply("Bob"), 422, "key-reused");
    }

    @Test
    void thoseWhoRaceForANameOrAKeyMakeOneMember() {
        assertThat(AtOnce.times(5, i -> club.join("Ada", "").statusCode()))
                .containsExactlyInAnyOrder(201, 409, 409, 409, 409);
        assertThat(AtOnce.times(5, i -> club.as("u1").post("/hangman").statusCode()))
                .containsOnly(201);

        assertThat(names()).containsExactlyInAnyOrder("Ada", "u1");
    }

    @Test
    void theHostLetsInAMemberWhosePinWasGuessedAt() {
        Response joined = club.join("Ada", "2718");
        for (int i = 0; i < 10; i++) {
            assertProblem(club.join("ADA", "100" + i), 409, "name-taken");
        }
        assertProblem(club.join("Ada", "2718"), 429, "rate-limited");
        json(club.join("Bob", "2718"), 201);

        Api back = host.signedInBy(host.post(joined.header("Location") + "/token"));

        assertProblem(host.signedInBy(joined).get("/players/me"), 401, "unauthorized");
        assertThat(row(ok(back.get("/players/me/account")), "name", "group", "canSignIn"))
                .isEqualTo("Ada " + club.id() + " false");
        back.put("/players/me/pin", Map.of("pin", "3141")).then().statusCode(204);
        ok(club.join("Ada", "3141"));
    }

    @Test
    void theHostGivesANewPinAndTokenInOneRequestThatCanBeRetried() {
        Response joined = club.join("Ada", "2718");
        String key = UUID.randomUUID().toString();
        Function<String, Response> letIn = pin -> host.request()
                .header("Idempotency-Key", key)
                .formParam("pin", pin)
                .post(joined.header("Location") + "/token");
        assertProblem(letIn.apply("12"), 400, "invalid-request");
        ok(host.signedInBy(joined).get("/players/me"));

        JsonNode first = json(letIn.apply("3141"), 201);

        assertThat(json(letIn.apply("3141"), 201)).isEqualTo(first);
        assertProblem(letIn.apply("1618"), 422, "key-reused");
        assertProblem(host.signedInBy(joined).get("/players/me"), 401, "unauthorized");
        assertProblem(club.join("Ada", "2718"), 409, "name-taken");
        ok(club.join("Ada", "3141"));
    }

    @Test
    void aChangeToAMemberShowsAtOnceToTheHostWhoActsAsThem() {
        Api member = club.as("discord:42");
        String game = start(member, "hangman");

        ok(club.put("discord:42", "Ada"));
        assertThat(row(ok(member.get(game)), "player")).isEqualTo("Ada");

        member.delete("/players/me").then().statusCode(204);
        assertThat(names()).isEmpty();
        assertProblem(member.get(game), 404, "not-found");
        start(member, "hangman");
    }

    @Test
    void requestsAsMembersCountAgainstTheHost() {
        Function<Api, Integer> left = caller -> Integer.valueOf(caller.post("/hangman/challenges", Map.of("rounds", 1))
                .header("RateLimit")
                .replaceAll(".*r=(\\d+);.*", "$1"));
        int first = left.apply(host);
        List<Integer> later = IntStream.range(0, 5)
                .mapToObj(i -> left.apply(club.as("u" + i)))
                .toList();

        assertThat(later.get(4)).isLessThan(first - 2);
    }

    @Test
    void theBoardHasTheGroupsMembersAlone() {
        Api ada = club.join("Ada");
        win(ada, start(ada, "mastermind"), 1);
        for (Api player : List.of(club.as("u1"), host, Club.hostedBy(host).as("u1"))) {
            win(player, start(player, "mastermind"), 0);
        }
        String board = "/leaderboards/mastermind?group=" + club.id();

        assertThat(rows(ok(ada.get(board)).get("items"), "rank", "name", "points"))
                .containsExactly("1 u1 24", "2 Ada 22");
        assertThat(rows(ok(ada.get(board + "&limit=1&around=me")).get("items"), "rank", "name"))
                .containsExactly("2 Ada");
        assertThat(rows(ok(host.get(board + "&limit=1&around=ada")).get("items"), "rank", "name"))
                .containsExactly("2 Ada");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void deletingAGroupOrItsHostTakesEveryMemberAndTheirGames(boolean withHost) {
        Api ada = club.join("Ada");
        List<String> gone = List.of(
                club.path(),
                start(ada, "hangman"),
                begun(ada.post("/hangman/daily")),
                start(club.as("zz"), "mastermind"),
                begun(ada.post("/hangman/challenges", Map.of("rounds", 1))));
        var roll = new HostedGroup(
                UUID.fromString(club.id()),
                parlour().bean(Players.class).named(host.name()).id(),
                false);
        IntStream.range(0, 250)
                .parallel()
                .forEach(i -> parlour().bean(MemberAccounts.class).findOrAdd(Payer.NOBODY, roll, _ -> {}, "u" + i));
        JsonNode page = ok(host.get(club.path() + "/members?limit=200"));
        assertThat(ok(host.get(club.path() + "/members?cursor=" + row(page, "nextCursor")))
                        .get("items"))
                .hasSize(52);

        host.delete(withHost ? "/players/me" : club.path()).then().statusCode(204);

        gone.forEach(path -> assertProblem(Api.anonymous().get(path), 404, "not-found"));
        assertProblem(ada.get("/players/me"), 401, "unauthorized");
        assertThat(club.as("zz").get("/players/me").statusCode()).isEqualTo(withHost ? 401 : 403);
        assertThat(parlour().bean(MemberAccounts.class).list(roll, 1, null).items())
                .isEmpty();
    }

    private List<String> names() {
        return rows(ok(host.get(club.path() + "/members")).get("items"), "name");
    }
}
