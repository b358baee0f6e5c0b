package parlour.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.RestAssured;
import io.restassured.filter.FilterContext;
import io.restassured.http.ContentType;
import io.restassured.response.Response;
import io.restassured.specification.FilterableRequestSpecification;
import io.restassured.specification.FilterableResponseSpecification;
import io.restassured.specification.RequestSpecification;
import java.net.URI;
import java.util.Map;
import java.util.UUID;

/**
 * One caller of the running application: nobody in particular, or a player with a token. Every answer is checked
 * against the OpenAPI document.
 *
 * @param member the {@code Parlour-Member} of a host who acts as one, or null
 */
public record Api(String url, String name, String token, String member) {

    public Api(String url, String name, String token) {
        this(url, name, token, null);
    }

    public static Api operator() {
        return new Api(anonymous().url(), null, RunningParlour.ADMIN_TOKEN);
    }

    public static Api anonymous() {
        return at(RunningParlour.parlour());
    }

    /** An anonymous caller of an application that a test started itself. */
    public static Api at(Parlour parlour) {
        return new Api(parlour.url(), null, null);
    }

    public static Api newPlayer() {
        return anonymous().signUp();
    }

    public static void assertProblem(Response response, int status, String code) {
        assertThat(response.statusCode()).as(response.asString()).isEqualTo(status);
        assertThat(response.contentType()).startsWith("application/problem+json");
        assertThat(response.<Integer>path("status")).isEqualTo(status);
        assertThat(response.<String>path("code")).as(response.asString()).isEqualTo(code);
        assertThat(response.<String>path("detail")).isNotBlank();
    }

    /** A new player of the same application, under a name that no other test has. */
    public Api signUp() {
        String unique = "p" + UUID.randomUUID().toString().replace("-", "").substring(0, 15);
        String secret = post("/players", Map.of("name", unique))
                .then()
                .statusCode(201)
                .extract()
                .path("token");
        return new Api(url, unique, secret);
    }

    public RequestSpecification request() {
        RequestSpecification request = RestAssured.given().baseUri(url).filter(this::documented);
        if (member != null) {
            request.header("Parlour-Member", member);
        }
        return token == null ? request : request.header("Authorization", "Bearer " + token);
    }

    public Response get(String path) {
        return request().get(path);
    }

    public Response post(String path) {
        return request().post(path);
    }

    public Response post(String path, Map<String, ?> body) {
        return request().contentType(ContentType.JSON).body(body).post(path);
    }

    public Response put(String path, Map<String, ?> body) {
        return request().contentType(ContentType.JSON).body(body).put(path);
    }

    public Response patch(String path, Map<String, ?> body) {
        return request().contentType(ContentType.JSON).body(body).patch(path);
    }

    /** The player whom this answer gave a token. */
    public Api signedInBy(Response answer) {
        assertThat(answer.statusCode()).as(answer.asString()).isIn(200, 201);
        return new Api(url, answer.path("name"), answer.path("token"));
    }

    public Response delete(String path) {
        return request().delete(path);
    }

    /** Creates a game and gives its path, such as {@code /hangman/<id>}. */
    public String newGame(String kind, Map<String, ?> options) {
        Response created = post("/" + kind, options);
        assertThat(created.statusCode()).as(created.asString()).isEqualTo(201);
        return "/" + kind + "/" + created.path("id");
    }

    public Response guess(String game, String guess) {
        return post(game + "/guesses", Map.of("guess", guess));
    }

    private Response documented(
            FilterableRequestSpecification request, FilterableResponseSpecification expected, FilterContext chain) {
        Response response = chain.next(request, expected);
        OpenApi.at(url).check(request.getMethod(), URI.create(request.getURI()).getRawPath(), response);
        return response;
    }
}
