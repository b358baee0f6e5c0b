package parlour.platform.storage.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A change that is put off takes the space of the caller who asked for it, whoever sets it going. */
class TransactionTest {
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

    private static final class Counted implements SpaceLimit {
        long taken;

        @Override
        public void require(Payer payer, Scope scope) {}

        @Override
        public void charge(Payer payer, long bytes) {
            taken += bytes;
        }
    }

    private final Batch batch = new Batch(mock(), null);
    private final Counted asker = new Counted();
    private final Counted other = new Counted();

    @BeforeEach
    void putOffAHundredMoreLetters() {
        var line = new Line("");
        batch.insert(line);
        command(asker, tx -> tx.later(line.rowId(), () -> tx.update(new Line("x".repeat(100)))));
    }

    @Test
    void atTheEndOfTheBatch() {
        batch.catchUp();

        assertThat(asker.taken).isEqualTo(200);
    }

    @Test
    void whenAnotherCallerNeedsTheRow() {
        command(other, tx -> {
            Line line = tx.lock(Line.class, 1).orElseThrow();
            tx.update(new Line(line.text + "abc"));
        });

        assertThat(asker.taken).isEqualTo(200);
        assertThat(other.taken).isEqualTo(6);
    }

    private void command(SpaceLimit limit, Consumer<Transaction> work) {
        new Transaction(batch, Payer.NOBODY, List.of(limit)).run(Scope.SMALL, tx -> {
            work.accept(tx);
            return true;
        });
    }
}
