package parlour.people.group;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.json;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.row;
import static parlour.people.account.Play.rows;
import static parlour.people.account.Play.start;
import static parlour.testing.Api.assertProblem;
import static parlour.testing.RunningParlour.parlour;

import io.restassured.response.Response;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.people.account.Players;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Writer;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.Parlour;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;

/** What a school does with its groups over the years. */
@ExtendWith(RunningParlour.class)
class SchoolGroupsApiTest {
    private final Club club = Club.create();
    private final Api host = club.host();
    private final Api operator = Api.operator();

    @ParameterizedTest
    @CsvSource({"Pacific/Auckland, Pacific/Auckland", "america/new york, America/New_York", "utc, UTC"})
    void aGroupHasATimeZone(String typed, String zone) {
        assertThat(row(ok(host.get(club.path())), "timeZone")).isEqualTo("UTC");

        assertThat(row(ok(host.patch(club.path(), Map.of("timeZone", typed))), "timeZone"))
                .isEqualTo(zone);
        assertThat(row(json(host.post("/groups", Map.of("title", "4C", "timeZone", typed)), 201), "timeZone"))
                .isEqualTo(zone);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Mars/Olympus", "+13:00", "PST"})
    void aTimeZoneIsAPlace(String typed) {
        Response refused = host.patch(club.path(), Map.of("timeZone", typed, "title", "Changed"));

        assertThat(row(json(refused, 400), "reason", "field")).isEqualTo("group.unknown-time-zone timeZone");
        assertThat(row(ok(host.get(club.path())), "title")).isEqualTo("Class 4B");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGroupIsHandedOverWithItsMembersAndOutlivesItsOldHost(boolean byOperator) {
        Api ada = club.join("Ada");
        start(club.as("u1"), "hangman");
        var handed = new Club(Api.newPlayer(), club.id());
        String shared = ada.newGame("hangman", Map.of("shared", true));
        Api asking = byOperator ? operator : host;
        assertThat(row(json(asking.patch(club.path(), Map.of("host", "Ada" + club.id())), 404), "field"))
                .isEqualTo("host");

        JsonNode group =
                ok(asking.patch(club.path(), Map.of("host", handed.host().name())));

        assertThat(row(group, "host")).isEqualTo(handed.host().name());
        assertProblem(host.get(club.path() + "/members"), 403, "forbidden");
        assertProblem(club.as("u1").get("/hangman"), 403, "forbidden");
        assertThat(host.get(shared).asString()).doesNotContain("Ada");
        assertThat(handed.host().get(shared).asString()).contains("Ada");
        host.delete("/players/me").then().statusCode(204);
        assertThat(ok(handed.as("u1").get("/hangman")).get("items")).hasSize(1);
        ok(ada.get("/players/me"));
    }

    @Test
    void theOperatorFindsAndManagesAnyGroupButActsAsNoMember() {
        String mark = UUID.randomUUID().toString();
        ok(operator.patch(club.path(), Map.of("title", "100% A" + mark)));
        Api other = Api.newPlayer();
        json(other.post("/groups", Map.of("title", "a" + mark)), 201);

        JsonNode first = ok(operator.get("/groups?limit=1&title=A" + mark));
        JsonNode second = ok(operator.get("/groups?title=A" + mark + "&cursor=" + row(first, "nextCursor")));

        assertThat(List.of(row(first, "total"), row(second, "total"))).containsOnly("2");
        assertThat(rows(first.get("items"), "host")).containsExactly(other.name());
        assertThat(rows(second.get("items"), "host")).containsExactly(host.name());
        assertThat(row(ok(host.get("/groups")), "total")).isEqualTo("1");
        json(new Club(operator, club.id()).put("u1", "Ada"), 201);
        assertThat(rows(ok(operator.get(club.path() + "/members")).get("items"), "name"))
                .containsExactly("Ada");
        json(operator.post(club.path() + "/members/u1/token"), 201);
        assertThat(new Club(operator, club.id()).as("u1").post("/hangman").statusCode())
                .isIn(401, 403);
        operator.delete(club.path() + "/members/u1").then().statusCode(204);
        operator.delete(club.path()).then().statusCode(204);
    }

    @Test
    void aRegisterMakesMembersWhoComeInWithTheirPins() {
        club.join("Ada");
        ok(host.patch(club.path(), Map.of("open", false)));

        JsonNode made = ok(host.request().formParam("names", "ada", "Sam T").post(club.path() + "/register"))
                .get("items");

        assertThat(made.get(0).get("pin").isNull()).isTrue();
        assertThat(row(ok(club.join("sam t", row(made.get(1), "pin"))), "key")).isEqualTo(row(made.get(1), "key"));
        assertProblem(host.post(club.path() + "/register", Map.of()), 400, "invalid-request");
    }

    @Test
    void renamingOntoANameInUseWarns() {
        club.join("Zoë");

        assertThat(row(json(club.put("u1", "Ada"), 201), "name", "hasNamesake")).isEqualTo("Ada false");
        assertThat(row(ok(club.put("u1", "ZOË")), "name", "hasNamesake")).isEqualTo("ZOË true");
    }

    @Test
    void whatArrivesWhileAGroupIsDeletedIsRefusedAsNotFoundOrGoesWithIt() {
        List<Response> answers = AtOnce.times(
                13,
                i -> i == 6
                        ? host.delete(club.path())
                        : switch (i % 3) {
                            case 0 -> club.join("Pupil " + i, "2718");
                            case 1 -> club.put("u" + i, "Ada");
                            default -> host.post("/hangman/challenges", Map.of("rounds", 300, "group", club.id()));
                        });

        assertThat(answers).map(Response::statusCode).contains(204).isSubsetOf(201, 204, 404);
        assertThat(ok(host.get("/hangman/challenges")).get("items")).isEmpty();
    }

    @Test
    void aChallengesGuestsAreNoGroupToAnyone() {
        long creator = parlour().bean(Players.class).named(host.name()).id();
        UUID guests = parlour()
                .bean(Writer.class)
                .write(Payer.NOBODY, tx -> parlour().bean(Guests.class).addGroup(tx, creator));
        var hidden = new Club(host, guests.toString());

        assertProblem(operator.get(hidden.path()), 404, "not-found");
        assertProblem(hidden.join("Ada", ""), 404, "not-found");
        assertProblem(hidden.as("u1").post("/hangman"), 403, "forbidden");
        assertThat(row(ok(host.get("/groups")), "total")).isEqualTo("1");
        assertThat(operator.get("/groups").asString()).doesNotContain(guests.toString());
    }

    @Test
    void aGroupInWhichNobodyHasPlayedForLongIsDeleted(@TempDir Path data) {
        // On a database of its own, or it would delete the other tests' groups.
        try (Parlour school = Parlour.start(data, "--parlour.retention.groups=400", "--spring.datasource.url=")) {
            Api teacher = Api.at(school).signUp();
            Club idle = Club.hostedBy(teacher);
            Club playing = Club.hostedBy(teacher);
            Club sharing = Club.hostedBy(teacher);
            Club emptied = Club.hostedBy(teacher);
            start(idle.as("u1"), "hangman");
            String game = start(playing.as("u1"), "hangman");
            school.clock().set(school.clock().instant().plus(Duration.ofDays(399)));
            ok(playing.as("u1").guess(game, "e"));
            teacher.newGame("hangman", Map.of("group", sharing.id()));
            start(emptied.as("u1"), "hangman");
            teacher.delete(emptied.path() + "/members/u1").then().statusCode(204);
            Club young = Club.hostedBy(teacher);

            school.clock().set(school.clock().instant().plus(Duration.ofDays(2)));
            school.bean(GroupRetention.class).sweep();

            assertThat(rows(ok(teacher.get("/groups")).get("items"), "id"))
                    .containsExactlyInAnyOrder(playing.id(), sharing.id(), emptied.id(), young.id());
            school.clock().set(school.clock().instant().plus(Duration.ofDays(399)));
            school.bean(GroupRetention.class).sweep();
            assertThat(ok(teacher.get("/groups")).get("items")).isEmpty();
        }
    }
}
