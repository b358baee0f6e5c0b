package parlour.live;

import java.io.IOException;

/** The connection under a stream. Nothing here waits for the reader. */
public interface Wire {

    /** After a no, the wire calls {@link EventStream#resume} once the reader has caught up. */
    boolean isReady() throws IOException;

    void write(byte[] bytes, int offset, int length) throws IOException;

    void close();

    /** How many streams it counts as, by the memory that it holds. */
    default int places() {
        return 1;
    }
}
