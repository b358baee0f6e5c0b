package parlour.platform.storage.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;

import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A change that is put off takes the room of the caller who asked for it, whoever sets it going. */
class RowsTest {
    private static final class Line extends Row {
        private final String text;

        Line(String text) {
            this.text = text;
        }

        @Override
        protected Object id() {
            return 1;
        }
    }

    private static final class Counted implements Room {
        long taken;

        @Override
        public void require(boolean isMove) {}

        @Override
        public void take(long bytes) {
            taken += bytes;
        }
    }

    private final Changes changes = new Changes();
    private final Rows rows = new Rows(mock(), changes, mock());
    private final Counted asker = new Counted();
    private final Counted other = new Counted();

    @BeforeEach
    void putOffAHundredMoreLetters() {
        rows.begin();
        var line = new Line("");
        rows.insert(line);
        command(asker, () -> rows.later(line.address(), () -> rows.update(new Line("x".repeat(100)))));
    }

    @AfterEach
    void end() {
        rows.end(false);
    }

    @Test
    void atTheEndOfTheBatch() {
        rows.catchUp();

        assertThat(asker.taken).isEqualTo(200);
    }

    @Test
    void whenAnotherCallerNeedsTheRow() {
        command(other, () -> {
            Line line = rows.lock(Line.class, 1).orElseThrow();
            rows.update(new Line(line.text + "abc"));
        });

        assertThat(asker.taken).isEqualTo(200);
        assertThat(other.taken).isEqualTo(6);
    }

    private void command(Room room, Runnable work) {
        changes.chargeTo(List.of(room), () -> {
            work.run();
            return true;
        });
    }
}
