package parlour.platform.storage.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;
import parlour.testing.PackagedJar;

/** A PostgreSQL server of a test's own, which it may stop and start. */
public final class LocalPostgres implements AutoCloseable {

    /** PostgreSQL refuses to run as root. */
    private static final boolean ROOT = System.getProperty("user.name").equals("root");

    private final int port = PackagedJar.freePort();
    private final Path folder = Files.createTempDirectory("parlour-postgres");

    public LocalPostgres() throws IOException {
        if (ROOT) {
            Files.setOwner(
                    folder,
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres"));
        }
        run("initdb", "--pgdata=data", "--username=parlour", "--auth=trust", "--encoding=UTF8", "--no-sync");
        start();
    }

    public String[] settings(String... more) {
        var database = Stream.of("--spring.datasource.url=" + url("postgres"), "--spring.datasource.username=parlour");
        return Stream.concat(database, Stream.of(more)).toArray(String[]::new);
    }

    public int port() {
        return port;
    }

    public String url(String database) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + database;
    }

    /** As the server's owner. */
    public void execute(String database, String sql) throws SQLException {
        try (var connection = DriverManager.getConnection(url(database), "parlour", "");
                var statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    public void start() throws IOException {
        run("pg_ctl", "start", "--pgdata=data", "--log=log", "--options=-h 127.0.0.1 -k '' -p " + port);
    }

    /** The mode is {@code fast} for an orderly stop, {@code immediate} for a crash */
    public void stop(String mode) throws IOException {
        run("pg_ctl", "stop", "--pgdata=data", "--mode=" + mode);
    }

    private void run(String program, String... arguments) throws IOException {
        var command = new ArrayList<>(ROOT ? List.of("runuser", "-u", "postgres", "--") : List.<String>of());
        command.add(find(program));
        command.addAll(List.of(arguments));
        var process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        var output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
    }

    /** Debian keeps the server's programs off the PATH. */
    private static String find(String program) {
        return Stream.ofNullable(new File("/usr/lib/postgresql").listFiles())
                .flatMap(Arrays::stream)
                .map(version -> new File(version, "bin/" + program))
                .filter(File::canExecute)
                .map(File::toString)
                .max(Comparator.naturalOrder())
                .orElse(program);
    }

    @Override
    public void close() throws IOException {
        if (Files.exists(folder.resolve("data/postmaster.pid"))) {
            stop("immediate");
        }
        FileSystemUtils.deleteRecursively(folder);
    }
}
