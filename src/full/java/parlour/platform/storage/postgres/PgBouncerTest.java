package parlour.platform.storage.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Api;
import parlour.testing.AtOnce;
import parlour.testing.Daemon;
import parlour.testing.PackagedJar;
import parlour.testing.Parlour;

class PgBouncerTest {

    @Test
    @SuppressWarnings("try") // PgBouncer only has to run.
    void inTransactionModeTheTablesAreMadeAndEveryRequestIsServed(@TempDir Path folder) throws IOException {
        int port = PackagedJar.freePort();
        // It refuses to run as root.
        String user = System.getProperty("user.name").equals("root") ? "user = postgres" : "";
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        Path file = folder.resolve("pgbouncer.ini");
        // Fewer sessions than the service has connections, taken in turn, so that transactions keep changing theirs.
        try (var postgres = new LocalPostgres();
                var bouncer = Daemon.start(
                        port,
                        folder,
                        "pgbouncer",
                        List.of(Files.writeString(file, """
            [databases]
            postgres = host=127.0.0.1 port=%d user=parlour
            [pgbouncer]
            listen_addr = 127.0.0.1
            listen_port = %d
            unix_socket_dir =
            auth_type = any
            pool_mode = transaction
            default_pool_size = 4
            server_round_robin = 1
            %s
            """.formatted(postgres.port(), port, user))
                                .toString()));
                var parlour = Parlour.start(
                        folder,
                        "--spring.datasource.url=jdbc:postgresql://127.0.0.1:" + port + "/postgres",
                        "--spring.datasource.username=parlour")) {
            List<Integer> played =
                    AtOnce.times(12, i -> playGames(Api.at(parlour).signUp()));

            assertThat(played).containsOnly(5);
        }
    }

    /** Each query runs more than five times, after which the driver would prepare it in one session. */
    private static int playGames(Api player) {
        for (int i = 0; i < 5; i++) {
            String game = player.newGame("hangman", Map.of("word", "cat"));
            for (String letter : List.of("c", "a", "t")) {
                player.guess(game, letter).then().statusCode(200);
            }
            player.get(game).then().statusCode(200);
            player.get("/leaderboards/hangman").then().statusCode(200);
        }
        return player.get("/players/me").path("hangman.played");
    }
}
