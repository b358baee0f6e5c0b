package parlour.platform.storage.h2;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.platform.storage.CannotStart;
import parlour.platform.storage.Outage;

class DamageTest {

    private final Random random = new Random(1);
    private final Ledger ledger = new Ledger(random);

    @TempDir
    Path folder;

    private Path file;
    private byte[] whole;

    @BeforeEach
    void storeSomeGames() throws IOException, SQLException {
        try (var database = new EmbeddedH2(folder)) {
            var connection = database.connect();
            Ledger.createTable(connection);
            for (int i = 0; i < 20; i++) {
                ledger.commit(database, connection, 30, 5, 1);
            }
        }
        file = folder.resolve("parlour.mv.db");
        whole = Files.readAllBytes(file);
    }

    @Test
    void aFlippedBitIsEitherReportedOrHarmless() throws IOException, SQLException {
        assertThat(flipBitsAndCountReports()).isGreaterThan(20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"update game set size = size + 1", "shutdown compact"})
    void thatHoldsAlsoForWhatH2sOwnToolsHaveWritten(String statement) throws IOException, SQLException {
        runInH2sOwnShell(statement);
        new EmbeddedH2(folder).close();
        whole = Files.readAllBytes(file);

        assertThat(flipBitsAndCountReports()).isGreaterThan(5);
    }

    @Test
    void oldDataIsCheckedAtTheFirstStartAfterH2sOwnTools() throws IOException, SQLException {
        try (var database = new EmbeddedH2(folder)) {
            var statement = database.connect().createStatement();
            // H2 alone would check its newest 20 chunks.
            for (int i = 0; i < 40; i++) {
                statement.execute("create table t%d as select repeat('word%d ', 2000) text".formatted(i, i));
                database.makeDurable();
            }
        }
        try (var plain = DriverManager.getConnection(plainUrl() + ";MAX_COMPACT_TIME=0", "sa", "")) {
            plain.createStatement().execute("update t39 set text = 'edited'");
        }
        var text = Files.readString(file, ISO_8859_1);

        assertRefusedUntouched(text.replace("word0 word0", "word0 wore0").getBytes(ISO_8859_1));
    }

    private void runInH2sOwnShell(String statement) throws SQLException {
        try (var plain = DriverManager.getConnection(plainUrl(), "sa", "")) {
            ledger.check(plain);
            plain.createStatement().execute(statement);
        }
    }

    private String plainUrl() {
        return "jdbc:h2:" + folder.resolve("parlour");
    }

    private int flipBitsAndCountReports() throws IOException, SQLException {
        int reported = 0;
        for (int i = 0; i < 60; i++) {
            var damaged = whole.clone();
            damaged[random.nextInt(damaged.length)] ^= (byte) (1 << random.nextInt(8));
            Files.write(file, damaged);
            try (var database = new EmbeddedH2(folder)) {
                ledger.check(database.connect());
            } catch (CannotStart e) {
                assertThat(e).hasMessageContaining("is damaged");
                assertThat(file).hasBinaryContent(damaged);
                reported++;
            }
        }
        return reported;
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 100, 8192, 50_000})
    void aFileThatWasCutShortIsNotTakenForAnOlderOrANewOne(int length) throws IOException {
        assertRefusedUntouched(Arrays.copyOf(whole, length));
    }

    @Test
    void aFileOfSomethingElseIsRefused() throws IOException {
        random.nextBytes(whole);
        assertRefusedUntouched(whole);
    }

    @Test
    void aFileThatIsBlankAfterItsHeadersIsRefused() throws IOException {
        Arrays.fill(whole, FileHeaders.SIZE, whole.length, (byte) 0);
        assertRefusedUntouched(whole);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, FileHeaders.BLOCK})
    void eitherHeaderIsEnough(int start) throws IOException, SQLException {
        Arrays.fill(whole, start, start + FileHeaders.BLOCK, (byte) 0);
        Files.write(file, whole);
        try (var database = new EmbeddedH2(folder)) {
            ledger.check(database.connect());
        }
    }

    @Test
    void aFileThatWasEditedWithH2sOwnToolsStillOpens() throws IOException, SQLException {
        runInH2sOwnShell("create table added as select 1 x");
        try (var database = new EmbeddedH2(folder)) {
            ledger.check(database.connect());
            assertThat(database.connect()
                            .createStatement()
                            .executeQuery("table added")
                            .next())
                    .isTrue();
        }
    }

    @Test
    void aSecondUserOfTheFolderIsTurnedAwayAndTheFirstCarriesOn() throws IOException, SQLException {
        try (var first = new EmbeddedH2(folder)) {
            assertThatThrownBy(() -> new EmbeddedH2(folder)).hasMessageContaining("in use by another process");
            ledger.commit(first, first.connect(), 1, 0, 0);
        }
        try (var next = new EmbeddedH2(folder)) {
            ledger.check(next.connect());
        }
    }

    @Test
    void aFileThatAnInterruptedReaderClosedIsReopened() throws IOException, SQLException {
        try (var database = new EmbeddedH2(folder)) {
            var connection = database.connect();
            Thread.currentThread().interrupt();
            try {
                assertThatThrownBy(() -> ledger.check(connection)).matches(Outage::causedBy);
            } finally {
                Thread.interrupted();
            }
            ledger.check(database.connect());
        }
    }

    private void assertRefusedUntouched(byte[] damaged) throws IOException {
        Files.write(file, damaged);
        assertThatThrownBy(() -> new EmbeddedH2(folder))
                .isInstanceOf(CannotStart.class)
                .hasMessageContaining(file + " is damaged");
        assertThat(file).hasBinaryContent(damaged);
    }
}
