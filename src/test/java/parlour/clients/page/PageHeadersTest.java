package parlour.clients.page;

import static io.restassured.RestAssured.get;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.nullValue;
import static org.hamcrest.Matchers.startsWith;

import io.restassured.response.Response;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class PageHeadersTest {
    private static final String POLICY = "Content-Security-Policy";

    @Test
    void theRootIsThePage() {
        get("/").then().statusCode(200).body(containsString("<title>Parlour</title>"));
    }

    @ParameterizedTest
    @CsvSource({
        "/, text/html",
        "/index.html, text/html",
        "/page/main.js, text/javascript",
        "/page/style/base.css, text/css",
        "/page/style/icon.svg, image/svg+xml"
    })
    void thePagesFilesComeWithTheirTypeAndAStrictPolicy(String path, String type) {
        Response response = get(path);

        response.then()
                .statusCode(200)
                .contentType(startsWith(type))
                .header("X-Content-Type-Options", "nosniff")
                .header("Cache-Control", "no-cache");
        assertThat(response.header(POLICY))
                .contains("default-src 'none'", "script-src 'self'", "frame-ancestors 'none'")
                .doesNotContain("unsafe", "*", "http");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/page/main.js"})
    void aCachedFileIsJudgedByItsContentAndNotByItsDate(String path) {
        Response first = get(path);

        given().header("If-None-Match", first.header("ETag")).get(path).then().statusCode(304);
        given().header("If-None-Match", "\"an-earlier-release\"")
                .header("If-Modified-Since", "Fri, 01 Jan 2100 00:00:00 GMT")
                .get(path)
                .then()
                .statusCode(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/swagger-ui/index.html", "/hangman/rules"})
    void swaggerUiAndTheApiAreLeftAlone(String path) {
        get(path).then().statusCode(200).header(POLICY, nullValue());
    }

    @Test
    void aMissingFileIsAProblem() {
        get("/page/missing.js").then().statusCode(404).body(containsString("not-found"));
    }
}
