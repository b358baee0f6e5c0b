package parlour.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import parlour.people.account.Caller;

class EventStreamTest {

    /** Takes as many bytes as it has room for, and one write more. */
    private static final class Reader implements Wire {
        final StringBuilder taken = new StringBuilder();
        int room = Integer.MAX_VALUE;
        boolean gone;
        int closings;

        @Override
        public boolean isReady() throws IOException {
            if (gone) {
                throw new IOException("gone");
            }
            return taken.length() < room;
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            taken.append(new String(bytes, offset, length, UTF_8));
        }

        @Override
        public void close() {
            closings++;
        }
    }

    private final Reader reader = new Reader();
    private final EventStream stream = new EventStream(mock(Caller.class), reader);

    private void send(String text) {
        stream.send(text.getBytes(UTF_8));
    }

    @Test
    void aSlowReaderGetsTheEventThatHadBegunWholeAndThenOnlyTheLast() {
        reader.room = 1;
        send("a".repeat(10_000));
        send("b");
        send("c");
        stream.beat(6);
        stream.end();
        assertThat(reader.taken.length()).isLessThan(10_000);
        assertThat(reader.closings).isZero();

        reader.room = Integer.MAX_VALUE;
        stream.resume();

        assertThat(reader.taken).hasToString("a".repeat(10_000) + "c");
        assertThat(reader.closings).isOne();
    }

    @Test
    void aQuietStreamGetsHeartbeatsAndAStalledOneIsClosedInTheEnd() {
        reader.room = 1;
        stream.beat(2);
        assertThat(reader.taken).hasToString(":\n\n");

        stream.beat(2);
        stream.beat(2);
        assertThat(reader.closings).isZero();
        stream.beat(2);
        assertThat(reader.closings).isOne();
    }

    @Test
    void aReaderWhoLeftIsForgottenOnce() {
        var forgotten = new AtomicInteger();
        stream.whenClosed(forgotten::incrementAndGet);
        reader.gone = true;

        send("a");
        send("b");
        stream.close();

        assertThat(forgotten).hasValue(1);
        assertThat(reader.closings).isOne();
    }
}
