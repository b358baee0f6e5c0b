package parlour.words.lists;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.begun;
import static parlour.people.account.Play.giveUp;
import static parlour.people.account.Play.id;
import static parlour.people.account.Play.json;
import static parlour.people.account.Play.ok;
import static parlour.people.account.Play.playerOf;
import static parlour.people.account.Play.row;
import static parlour.people.account.Play.rows;
import static parlour.people.account.Play.secret;
import static parlour.testing.Api.assertProblem;
import static parlour.testing.RunningParlour.parlour;

import io.restassured.response.Response;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import parlour.people.account.PlayerLeaving;
import parlour.testing.Api;
import parlour.testing.RunningParlour;
import tools.jackson.databind.JsonNode;

@ExtendWith(RunningParlour.class)
class ListsApiTest {
    private static final String PASTED = "Week 3\r\n\r\n1.\u00a0ﬁnish: to end\u000b2.\tcafe\u0301: a place\r\n";

    private final Api owner = Api.newPlayer();

    @Test
    void aPreviewASavedListAndAChallengeReadAPasteAlike() {
        JsonNode preview = ok(Api.anonymous().post("/hangman/lists/preview", Map.of("list", PASTED)));
        JsonNode saved = json(owner.post("/hangman/lists", Map.of("list", PASTED)), 201);
        Response challenge = owner.post("/hangman/challenges", Map.of("list", PASTED));

        assertThat(rows(preview.get("entries"), "word", "clue")).containsExactly("finish to end", "café a place");
        assertThat(rows(preview.get("skipped"), "line", "text")).containsExactly("1 Week 3");
        assertThat(rows(preview.get("changes"), "lines")).containsExactly("[3]", "[3,4]", "[3,4]");
        assertThat(saved.get("entries")).isEqualTo(preview.get("entries"));
        assertThat(List.of(saved, json(challenge, 201)))
                .extracting(made -> made.get("skipped"))
                .containsOnly(preview.get("skipped"));
        assertThat(rounds(challenge)).containsExactly("finish to end", "café a place");
    }

    @Test
    void aPreviewTellsItsLayoutAndAListIsSavedByAnother() {
        String list = "dog\tperro\tUnit 1\ncat\tgato\tUnit 1";
        JsonNode preview = ok(owner.post("/hangman/lists/preview", Map.of("list", list)));

        assertThat(row(preview, "columns")).isEqualTo("3");
        assertThat(preview.get("layout"))
                .hasToString("{\"separator\":\"\\t\",\"rowSeparator\":\"\\n\",\"wordColumn\":1,\"clueColumn\":2}");
        Map<String, ?> swapped = Map.of("separator", "\t", "rowSeparator", "\n", "wordColumn", 2, "clueColumn", 1);
        assertThat(rows(
                        ok(owner.get(save(Map.of("list", list, "layout", swapped))))
                                .get("entries"),
                        "word",
                        "clue"))
                .containsExactly("perro dog", "gato cat");
    }

    @Test
    void aChallengesOwnCsvIsReadBack() {
        List<?> entries = List.of(
                Map.of("word", "true", "clue", "-not \"false\", then"),
                Map.of("word", "May 1"),
                Map.of("word", "cat", "clue", "A cat purrs"));
        Response challenge = owner.post("/hangman/challenges", Map.of("entries", entries));
        String csv = owner.request()
                .accept("text/csv")
                .get(begun(challenge) + "/rounds")
                .asString();

        assertThat(rounds(owner.post("/hangman/challenges", Map.of("list", csv))))
                .isEqualTo(rounds(challenge))
                .containsExactly("true -not \"false\", then", "May 1 null", "cat A ____ purrs");
    }

    @Test
    void theNextListHasWhatAnyoneMissedHardestFirst() {
        String challenge = begun(owner.post(
                "/hangman/challenges",
                Map.of("list", "oca: goose\ngato: cat\nñu: gnu", "language", "es", "strictAccents", true)));
        Map<String, ?> next = Map.of("title", "Again", "challenge", id(challenge));
        assertProblem(owner.post("/hangman/lists", next), 400, "invalid-request");
        for (List<String> known : List.of(List.of("oca", "gato"), List.of("oca"))) {
            Api pupil = Api.newPlayer();
            for (int round = 0; round < 3; round++) {
                String game = begun(pupil.post(challenge + "/games"));
                if (round < known.size()) {
                    ok(pupil.guess(game, known.get(round)));
                } else {
                    giveUp(pupil, game);
                }
            }
            assertProblem(pupil.post("/hangman/lists", next), 403, "not-your-game");
        }

        JsonNode list = json(owner.post("/hangman/lists", next), 201);

        assertThat(rows(list.get("entries"), "word", "clue")).containsExactly("ñu gnu", "gato cat");
        assertThat(row(list, "title", "language", "strictAccents")).isEqualTo("Again es true");
    }

    @Test
    void aLeavingPlayersListsGoBeforeTheLastCommand() {
        String list = save(Map.of("list", "cat"));

        parlour()
                .context()
                .publishEvent(
                        new PlayerLeaving(List.of(playerOf(owner, parlour()).id())));

        assertProblem(owner.get(list), 404, "not-found");
    }

    @Test
    void aLineThatCannotBePlayedShowsInThePreviewAndRefusesTheList() {
        Map<String, ?> body = Map.of("list", "one\n\n123\nfour");

        assertThat(rows(ok(owner.post("/hangman/lists/preview", body)).get("skipped"), "line", "fault", "why"))
                .containsExactly("3 true A word needs at least one letter.");
        assertThat(row(json(owner.post("/hangman/lists", body), 400), "detail")).contains("Entry 3", "123");
    }

    @Test
    void entriesAndWordsAreTakenLiterally() {
        List<String> words = List.of("1. high", "2. a: b");
        List<?> entries = words.stream().map(word -> Map.of("word", word)).toList();

        for (Map<String, ?> options : List.of(
                Map.of("words", words),
                Map.of("entries", entries),
                Map.of("listId", id(save(Map.of("entries", entries)))))) {
            assertThat(rounds(owner.post("/hangman/challenges", options)))
                    .containsExactly("1. high null", "2. a: b null");
        }
    }

    @Test
    void anyoneWithItsIdPractisesAListInItsLanguageForNoPoints() {
        String list = save(Map.of("title", "Animales", "language", "es", "list", "ñu = gnu"));

        for (Api pupil : List.of(Api.anonymous(), Api.newPlayer())) {
            assertThat(row(
                            json(pupil.post("/hangman", Map.of("listId", id(list))), 201),
                            "clue",
                            "language",
                            "ranked",
                            "word"))
                    .isEqualTo("gnu es false null");
        }
        assertProblem(owner.post("/hangman", Map.of("listId", id(list), "word", "cat")), 400, "invalid-request");
        assertProblem(owner.post("/hangman", Map.of("listId", "x")), 404, "not-found");
    }

    @Test
    void changingOrDeletingAListChangesNoGameOrChallenge() {
        String list = save(Map.of("title", "Pets", "list", "cat: a pet"));
        String game = owner.newGame("hangman", Map.of("listId", id(list)));
        Response challenge = owner.post("/hangman/challenges", Map.of("listId", id(list)));

        assertThat(row(ok(put(owner, list, "dog: it barks\nhorse: it neighs")), "title", "count"))
                .isEqualTo("Pets 2");
        assertThat(rows(ok(owner.get(list)).get("entries"), "word")).containsExactly("dog", "horse");
        assertThat(secret(owner, owner.newGame("hangman", Map.of("listId", id(list)))))
                .isIn("dog", "horse");
        assertThat(owner.delete(list).statusCode()).isEqualTo(204);

        assertProblem(owner.get(list), 404, "not-found");
        assertThat(row(ok(owner.guess(game, "cat")), "status")).isEqualTo("won");
        assertThat(rounds(challenge)).containsExactly("cat a pet");
    }

    @Test
    void aChangeToAnOlderVersionIsRefusedButARetryIsNot() {
        String list = save(Map.of("list", "cat"));
        assertThat(row(ok(owner.get(list)), "version")).isEqualTo("1");
        Map<String, ?> change = Map.of("list", "dog", "version", 1);

        assertThat(row(ok(replace(list, change)), "version")).isEqualTo("2");
        assertThat(row(ok(replace(list, change)), "version")).isEqualTo("2");

        assertProblem(replace(list, Map.of("list", "fox", "version", 1)), 409, "changed");
        assertProblem(replace(list, Map.of("list", "dog", "version", 1, "title", "Other")), 409, "changed");
        assertProblem(replace(list, Map.of("list", "dog", "version", 3)), 409, "changed");
        assertThat(rows(ok(owner.get(list)).get("entries"), "word")).containsExactly("dog");
        assertThat(row(ok(replace(list, Map.of("list", "fox"))), "version")).isEqualTo("3");
    }

    @Test
    void aListKeepsStrictAccentsUntilTheyAreTurnedOff() {
        String list = save(Map.of("list", "été", "language", "fr", "strictAccents", true));

        assertThat(row(ok(replace(list, Map.of("list", "thé"))), "strictAccents"))
                .isEqualTo("true");
        assertThat(row(ok(replace(list, Map.of("list", "thé", "strictAccents", false))), "strictAccents"))
                .isEqualTo("false");
    }

    @Test
    void aListIsItsOwnersAndGoesWithThem() {
        String list = save(Map.of("title", "First", "list", "cat"));
        save(Map.of("title", "Second", "list", "dog"));
        Api other = Api.newPlayer();

        assertThat(List.of(other.get(list), put(other, list, "dog"), other.delete(list)))
                .allSatisfy(answer -> assertProblem(answer, 403, "forbidden"));
        assertThat(ok(other.get("/hangman/lists")).get("items")).isEmpty();
        JsonNode page = ok(owner.get("/hangman/lists?limit=1"));
        assertThat(rows(page.get("items"), "title")).containsExactly("Second");
        assertThat(rows(
                        ok(owner.get("/hangman/lists?cursor=" + row(page, "nextCursor")))
                                .get("items"),
                        "title"))
                .containsExactly("First");

        owner.delete("/players/me");
        assertProblem(other.post("/hangman", Map.of("listId", id(list))), 404, "not-found");
    }

    @Test
    void theOperatorOffersAListToEveryoneUntilItsOwnerChangesIt() {
        String list = save(Map.of("title", "Dyr", "language", "da-DK", "list", "hund"));
        Function<String, List<String>> offeredIn = language -> rows(
                ok(Api.anonymous().get("/hangman/rules?language=" + language)).get("lists"), "id");
        assertProblem(owner.request().formParam("public", true).patch(list), 403, "forbidden");
        assertThat(offeredIn.apply("da")).doesNotContain(id(list));

        assertThat(row(ok(Api.operator().request().formParam("public", true).patch(list)), "public"))
                .isEqualTo("true");

        assertThat(offeredIn.apply("da")).contains(id(list));
        assertThat(offeredIn.apply("en")).doesNotContain(id(list));
        assertThat(row(ok(put(owner, list, "kat")), "public")).isEqualTo("false");
        assertThat(offeredIn.apply("da")).doesNotContain(id(list));
    }

    @Test
    void aRetrySavesOneList() {
        Function<String, Response> send = words -> owner.request()
                .header("Idempotency-Key", "monday")
                .formParam("list", words)
                .post("/hangman/lists");

        assertThat(begun(send.apply("cat"))).isEqualTo(begun(send.apply("cat")));
        assertProblem(send.apply("dog"), 422, "key-reused");
    }

    @Test
    void aListHasUpToTenThousandEntriesOnOneLineOrMany() {
        assertThat(row(ok(owner.get(save(Map.of("list", "cat, ".repeat(10_000))))), "count"))
                .isEqualTo("10000");
        List<?> entries = Collections.nCopies(10_000, Map.of("word", "cat", "clue", "a pet"));
        assertThat(row(ok(owner.get(save(Map.of("entries", entries)))), "count"))
                .isEqualTo("10000");
        for (String tooLong : List.of("cat, ".repeat(10_001), "cat\n".repeat(10_001))) {
            assertProblem(owner.post("/hangman/lists/preview", Map.of("list", tooLong)), 400, "invalid-request");
        }
    }

    private String save(Map<String, ?> body) {
        return begun(owner.post("/hangman/lists", body));
    }

    private static Response put(Api caller, String list, String text) {
        return caller.request().formParam("list", text).put(list);
    }

    private List<String> rounds(Response challenge) {
        return rows(ok(owner.get(begun(challenge) + "/rounds")).get("items"), "secret", "clue");
    }

    private Response replace(String list, Map<String, ?> body) {
        return owner.request().contentType("application/json").body(body).put(list);
    }
}
