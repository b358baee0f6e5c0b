package parlour.platform.web.traffic;

import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.output.DeferredFileOutputStream;
import parlour.platform.problem.Problem;

/** Bytes that wait for a client: a few in memory, and more in a temporary file that only this user can read. */
final class Spool extends ServletOutputStream {

    /** Hundreds of threads may each hold this much at once. It is 64 KiB on a 256 MB heap, which a bot's batch fits. */
    static final int IN_MEMORY = (int) Math.min(512 << 10, Runtime.getRuntime().maxMemory() / 4096);

    private final DeferredFileOutputStream bytes = DeferredFileOutputStream.builder()
            .setThreshold(IN_MEMORY)
            .setPrefix("parlour")
            .get();

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] source, int offset, int length) {
        try {
            bytes.write(source, offset, length);
        } catch (IOException e) {
            throw Problem.UNAVAILABLE.because("busy.no-temporary-space");
        }
    }

    long size() {
        return bytes.getByteCount();
    }

    /** Ends the writing. */
    InputStream read() throws IOException {
        bytes.close();
        return bytes.toInputStream();
    }

    void discard() {
        IOUtils.closeQuietly(bytes);
        FileUtils.deleteQuietly(bytes.getFile());
    }

    @Override
    public boolean isReady() {
        return true;
    }

    @Override
    public void setWriteListener(WriteListener listener) {
        throw new IllegalStateException("An asynchronous answer is never spooled");
    }
}
