package parlour.platform.storage.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.RestAssured;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.sql.SQLException;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.PackagedJar;

/** On each, the service works, or refuses to start and says why. */
class UnusualServersIT {

    private static LocalPostgres postgres;

    @BeforeAll
    static void start() throws IOException, SQLException {
        postgres = new LocalPostgres();
        postgres.execute("postgres", "create role guest login");
        postgres.execute("postgres", "create database latin encoding 'LATIN1' locale 'C' template template0");
        for (String database : new String[] {"locked", "hidden", "ready"}) {
            postgres.execute("postgres", "create database " + database);
            postgres.execute(database, "revoke create on schema public from public");
        }
        postgres.execute("postgres", "create database taken");
        postgres.execute("taken", "create table invoice (id int)");
        postgres.execute("hidden", "revoke usage on schema public from public");
    }

    @AfterAll
    static void stop() throws IOException {
        postgres.close();
    }

    @ParameterizedTest
    @CsvSource({
        "latin,   parlour, encoding is LATIN1",
        "locked,  guest,   permission denied for schema public",
        "hidden,  guest,   may use no schema",
        "taken,   parlour, holds tables that are not",
        "missing, parlour, Create the database"
    })
    void theRefusalNamesTheCauseAndHasNoStackTrace(String database, String role, String cause) {
        try (var jar = PackagedJar.launch(
                PackagedJar.SHORT_LIVED,
                "--spring.datasource.url=" + postgres.url(database),
                "--spring.datasource.username=" + role)) {
            assertThat(jar.awaitExit()).isOne();
            assertThat(jar.log()).contains("APPLICATION FAILED TO START", cause).doesNotContain("\tat ");
        }
    }

    @Test
    void aRoleThatMayNotCreateTablesWorksOnceTheyAreThere() throws SQLException {
        String url = "--spring.datasource.url=" + postgres.url("ready");
        PackagedJar.start(url, "--spring.datasource.username=parlour").close();
        postgres.execute("ready", "grant select, insert, update, delete on all tables in schema public to guest");

        try (var jar = PackagedJar.start(url, "--spring.datasource.username=guest")) {
            assertThat(RestAssured.given()
                            .formParam("name", "ada")
                            .post(jar.uri("/players"))
                            .statusCode())
                    .isEqualTo(201);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "?sslmode=disable"})
    void aFirstHostThatSaysNothingIsPassedOver(String parameters) throws IOException, SQLException {
        try (var silent = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
            String url = postgres.url("postgres").replace("//", "//127.0.0.1:" + silent.getLocalPort() + ",");

            try (var connection = new Postgres(url + parameters, "parlour", null).connect()) {
                assertThat(connection.isValid(30)).isTrue();
                assertThat(connection.getNetworkTimeout()).isEqualTo(30_000);
            }
        }
    }

    @Test
    void eachHostThatCannotBeReachedGetsItsOwnTwoSeconds() throws IOException, SQLException {
        try (var first = new UnreachableHost();
                var second = new UnreachableHost()) {
            String url = postgres.url("postgres").replace("//", "//" + first + "," + second + ",");
            long start = System.nanoTime();

            try (var connection = new Postgres(url + "?sslmode=disable", "parlour", null).connect()) {
                assertThat(connection.isValid(30)).isTrue();
                assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThan(Duration.ofMillis(3900));
            }
        }
    }
}
