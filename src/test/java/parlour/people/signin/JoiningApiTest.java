package parlour.people.signin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static parlour.people.account.Play.json;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.row;
import static parlour.testing.Api.assertProblem;
import static parlour.testing.RunningParlour.parlour;

import io.restassured.response.Response;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.people.account.Caller;
import parlour.people.account.HostedGroup;
import parlour.people.account.Logins;
import parlour.people.account.Play;
import parlour.people.account.Player;
import parlour.people.group.Club;
import parlour.platform.storage.write.Payer;
import parlour.platform.storage.write.Scope;
import parlour.platform.storage.write.Writer;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class JoiningApiTest {
    private final Club club = Club.create();

    @ParameterizedTest
    @CsvSource({"Arnie, Amie", "Erna, Ema", "Ian, lan"})
    void aNameThatOnlyLooksSimilarIsAnotherMemberEvenWithTheSamePin(String first, String second) {
        String one = row(json(club.join(first, "1234"), 201), "key", "name");
        String other = row(json(club.join(second, "1234"), 201), "key", "name");

        assertThat(row(ok(club.join(first, "1234")), "key", "name")).isEqualTo(one);
        assertThat(row(ok(club.join(second, "1234")), "key", "name"))
                .isEqualTo(other)
                .endsWith(second);
    }

    @Test
    void aDisguisedNameIsRefusedAndNeverSignsIn() {
        club.join("Bill", "1234");

        assertProblem(club.join("B1ll", "1234"), 409, "name-taken");
        assertProblem(club.join("Вill", "1234"), 409, "name-taken");
    }

    @Test
    void joiningAndComingBackCanBeToldApart() {
        club.join("Sam T", "1234");
        club.join("Ada");

        assertThat(row(json(enter("Sam", "1234", true), 404), "reason", "field"))
                .isEqualTo("member.no-such-name name");
        assertThat(row(json(enter("Sam T", "4321", true), 403), "reason", "field"))
                .isEqualTo("member.wrong-pin pin");
        assertThat(row(json(enter("Ada", "4321", true), 403), "reason")).isEqualTo("member.no-pin");
        assertProblem(enter("Sam T", "1234", false), 409, "name-taken");
        assertThat(row(ok(enter(" sam  t", "1234", true)), "name")).isEqualTo("Sam T");
        json(enter("Sam", "1234", false), 201);
    }

    @Test
    void aClosedGroupAnswersAlikeWhoeverIsAskedFor() {
        club.join("Ada", "2718");
        club.join("Bob");
        ok(club.host().patch(club.path(), Map.of("open", false)));
        parlour().clock().set(Instant.now());

        assertThat(Stream.of("Ada", "Bob", "Nobody", "sh1t")
                        .map(name -> IntStream.range(0, 12)
                                .mapToObj(i -> club.join(name, i == 0 ? "" : "10" + (10 + i))
                                        .asString())
                                .toList())
                        .distinct())
                .singleElement()
                .satisfies(answers -> {
                    assertThat(answers.getFirst()).contains("group-closed");
                    assertThat(answers.getLast()).contains("rate-limited");
                });
    }

    @Test
    void aChildWhoseNameIsRefusedIsToldThatTheHostCanAddThem() {
        assertThat(row(json(club.join("Dick", ""), 400), "detail")).contains("your host can add you");
    }

    @Test
    void aPinWithTheSlowHashOfEarlierVersionsWorksAndGetsTheQuickOne() {
        long id = Play.playerOf(club.join("Ada"), parlour()).id();
        Logins logins = parlour().bean(Logins.class);
        String slow = parlour().bean(SecretHashes.class).of(SecretKind.PASSWORD, "2718");
        parlour().bean(Writer.class).run(Payer.NOBODY, Scope.UPKEEP, tx -> logins.setSecretHash(tx, id, slow));

        ok(club.join("Ada", "2718"));

        assertThat(logins.of(id).orElseThrow().secretHash()).startsWith("$2a$04$");
        ok(club.join("Ada", "2718"));
    }

    @Test
    void aRegisterMakesMembersWithPinsThatARetryGivesAgain() {
        String key = UUID.randomUUID().toString();
        club.join("Ada");

        List<Enrolled> made = enrol(key, "ada", "Dick", "Sam T");

        assertThat(enrol(key, "ada", "Dick", "Sam T")).isEqualTo(made);
        assertThat(made.getFirst().pin()).isNull();
        assertThat(made.subList(1, 3))
                .allSatisfy(pupil -> assertThat(row(ok(enter(pupil.name(), pupil.pin(), true)), "key"))
                        .isEqualTo(pupil.key()));
        assertThat(enrol(null, "Sam T"))
                .containsExactly(new Enrolled(made.get(2).key(), "Sam T", null));
        assertThatThrownBy(() -> enrol(null, "Bo", "BO")).hasMessageContaining("'BO' is in the list twice");
        assertThatThrownBy(() -> enrol(null, "Bo", "x".repeat(41))).hasMessageContaining("1 to 40 characters");
    }

    private List<Enrolled> enrol(String key, String... names) {
        Player host = Play.playerOf(club.host(), parlour());
        return parlour()
                .bean(Enrolments.class)
                .enrol(
                        new HostedGroup(UUID.fromString(club.id()), host.id(), false),
                        _ -> {},
                        List.of(names),
                        key,
                        new Caller("192.0.2.1", club.host().token(), host, host, false));
    }

    private Response enter(String name, String pin, boolean returning) {
        return Api.anonymous().post(club.path() + "/members", Map.of("name", name, "pin", pin, "returning", returning));
    }
}
