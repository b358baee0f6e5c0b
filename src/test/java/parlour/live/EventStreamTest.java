package parlour.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.RETURNS_DEEP_STUBS;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import parlour.people.account.Caller;

class EventStreamTest {

    /** Takes as many bytes as it has room for, and one write more. */
    private static final class Reader extends ServletOutputStream {
        final StringBuilder taken = new StringBuilder();
        int room = Integer.MAX_VALUE;
        boolean gone;

        @Override
        public boolean isReady() {
            return taken.length() < room;
        }

        @Override
        public void flush() throws IOException {
            if (gone) {
                throw new IOException("gone");
            }
        }

        @Override
        public void write(int ascii) {
            taken.append((char) ascii);
        }

        @Override
        public void setWriteListener(WriteListener listener) {}
    }

    private final Reader reader = new Reader();
    private final AsyncContext answer = mock(RETURNS_DEEP_STUBS);
    private EventStream stream;

    @BeforeEach
    void open() throws IOException {
        when(answer.getResponse().getOutputStream()).thenReturn(reader);
        stream = new EventStream(mock(Caller.class), Locale.ENGLISH, answer);
        stream.onWritePossible();
    }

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
        verify(answer, never()).complete();

        reader.room = Integer.MAX_VALUE;
        stream.onWritePossible();

        assertThat(reader.taken).hasToString("a".repeat(10_000) + "c");
        verify(answer).complete();
    }

    @Test
    void aQuietStreamGetsHeartbeatsAndAStalledOneIsClosedInTheEnd() {
        reader.room = 1;
        stream.beat(2);
        assertThat(reader.taken).hasToString(":\n\n");

        stream.beat(2);
        stream.beat(2);
        verify(answer, never()).complete();
        stream.beat(2);
        verify(answer).complete();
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
        verify(answer, never()).complete();
    }
}
