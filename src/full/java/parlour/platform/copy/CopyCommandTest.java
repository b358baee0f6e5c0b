package parlour.platform.copy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.JdbcTemplate;
import parlour.platform.storage.h2.EmbeddedH2;
import parlour.platform.storage.postgres.LocalPostgres;
import parlour.testing.Api;
import parlour.testing.Parlour;

class CopyCommandTest {

    private static LocalPostgres postgres;

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final String database = "d" + UUID.randomUUID().toString().replace("-", "");

    @TempDir
    Path data;

    @BeforeAll
    static void start() throws IOException {
        postgres = new LocalPostgres();
    }

    @AfterAll
    static void stop() throws IOException {
        postgres.close();
    }

    @BeforeEach
    void createDatabase() throws SQLException {
        postgres.execute("postgres", "create database " + database);
    }

    @Test
    void playGoesOnWhereItWasAndNoIdIsGivenOutTwice() throws IOException {
        Api player;
        String game;
        String before;
        long lastId;
        try (var onH2 = Parlour.start(data)) {
            player = Api.at(onH2).signUp();
            game = player.newGame("hangman", Map.of("word", "жираф"));
            player.post("/mastermind/daily").then().statusCode(201);
            player.post("/hangman/challenges", Map.of("rounds", 300)).then().statusCode(201);
            player.guess(game, "ж");
            before = player.get(game).asString();
            Api gone = Api.at(onH2).signUp();
            lastId = lastPlayerId(onH2);
            gone.delete("/players/me").then().statusCode(204);
        }
        byte[] file = Files.readAllBytes(data.resolve("parlour.mv.db"));

        assertThat(copy()).as(printed.toString(UTF_8)).isZero();

        assertThat(data.resolve("parlour.mv.db")).hasBinaryContent(file);
        try (var onPostgres = Parlour.start(
                data, "--spring.datasource.url=" + postgres.url(database), "--spring.datasource.username=parlour")) {
            Api same = new Api(onPostgres.url(), player.name(), player.token());
            assertThat(same.get(game).asString()).isEqualTo(before);
            assertThat(same.guess(game, "жираф").<String>path("status")).isEqualTo("won");
            Api.at(onPostgres).signUp();
            assertThat(lastPlayerId(onPostgres)).isGreaterThan(lastId);
            assertThat(onPostgres
                            .bean(JdbcTemplate.class)
                            .queryForObject("select count(*) from pg_constraint where contype = 'f'", Integer.class))
                    .isPositive();
        }
    }

    @Test
    void aReleasedVersionsFolderIsCopiedOnceAndLeftAsItWas() throws IOException {
        Path stored = Path.of("src/test/resources/stored/1/parlour.mv.db.gz");
        try (var backup = new GZIPInputStream(Files.newInputStream(stored))) {
            Files.copy(backup, data.resolve("parlour.mv.db"));
        }
        byte[] file = Files.readAllBytes(data.resolve("parlour.mv.db"));

        assertThat(copy()).as(printed.toString(UTF_8)).isZero();
        assertThat(printed.toString(UTF_8)).containsPattern("[1-9]\\d*  player\\R");
        assertThat(data.toFile().list()).containsOnly("parlour.mv.db");
        assertThat(data.resolve("parlour.mv.db")).hasBinaryContent(file);

        assertRefused("is not empty");
    }

    @Test
    @SuppressWarnings("try") // It only has to be open.
    void aFolderThatIsEmptyOrInUseIsRefused() throws IOException, SQLException {
        assertRefused("There is no database");
        try (var running = new EmbeddedH2(data)) {
            assertRefused("Stop the service first");
        }
    }

    private static long lastPlayerId(Parlour parlour) {
        return parlour.bean(JdbcTemplate.class).queryForObject("select max(id) from player", Long.class);
    }

    private void assertRefused(String reason) {
        printed.reset();
        assertThat(copy()).isOne();
        assertThat(printed.toString(UTF_8)).contains(reason).hasLineCount(1);
    }

    private int copy() {
        var out = new PrintStream(printed, true, UTF_8);
        return CopyCommand.run(
                List.of(postgres.url(database), "--parlour.data-dir=" + data, "--spring.datasource.username=parlour"),
                out,
                out);
    }
}
