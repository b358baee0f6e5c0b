package parlour.platform.storage.h2;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.h2.store.fs.FileBaseDefault;

/** A disk under H2 that can fill up, and whose process can be killed or lose power at a chosen operation. */
final class FaultyDisk {

    enum Crash {
        /** What was written stays, but the last write may stop at any page. */
        KILL,
        /** Of what was written since the last sync, any set of sectors stays. */
        POWER_CUT
    }

    private static final int SECTOR = 512;

    private final Path folder;
    private final Random random;

    /** What the sectors written since the last sync held before. A kill does not sync them. */
    private final List<Overwritten> unsynced = new ArrayList<>();

    private Crash crash = Crash.KILL;
    private long operationsLeft = Long.MAX_VALUE;
    private long capacity = Long.MAX_VALUE;
    private boolean crashed;
    private String lastOpened = "";

    private record Overwritten(long position, ByteBuffer bytes) {}

    FaultyDisk(Path folder, Random random) {
        this.folder = folder;
        this.random = random;
    }

    EmbeddedH2 open() throws IOException, SQLException {
        return new EmbeddedH2(
                folder,
                file -> new Channel(Disk.REAL.open(file), file.getFileName().toString()));
    }

    synchronized void crashAfter(long operations, Crash kind) {
        crashed = false;
        operationsLeft = operations;
        crash = kind;
    }

    synchronized void restart() {
        crashAfter(Long.MAX_VALUE, Crash.KILL);
    }

    synchronized boolean hasCrashed() {
        return crashed;
    }

    /** No file may grow beyond this many bytes. */
    synchronized void limitTo(long bytes) {
        capacity = bytes;
    }

    private synchronized int write(FileChannel file, ByteBuffer source, long position) throws IOException {
        checkRunning();
        int length = source.remaining();
        long room = Math.max(capacity, file.size()) - position;
        if (room <= 0) {
            throw new IOException("No space left on device");
        }
        if (operationsLeft == 0 && crash == Crash.KILL) {
            room = Math.min(room, random.nextInt(length / FileHeaders.BLOCK + 1) * (long) FileHeaders.BLOCK);
        }
        length = (int) Math.min(length, room);
        var before = ByteBuffer.allocate(length);
        file.read(before, position);
        unsynced.add(new Overwritten(position, before.clear()));
        file.write(source.slice(source.position(), length), position);
        source.position(source.position() + length);
        count(file);
        return length;
    }

    private synchronized void force(FileChannel file) throws IOException {
        checkRunning();
        count(file);
        unsynced.clear();
    }

    private synchronized void truncate(FileChannel file, long size) throws IOException {
        checkRunning();
        count(file);
        file.truncate(size);
    }

    private void count(FileChannel file) throws IOException {
        if (operationsLeft-- == 0) {
            crashed = true;
            if (crash == Crash.POWER_CUT) {
                loseUnsynced(file);
            }
            checkRunning();
        }
    }

    /** Newest first, so that a sector ends up with any one of the contents that it has had. */
    private void loseUnsynced(FileChannel file) throws IOException {
        for (int i = unsynced.size() - 1; i >= 0; i--) {
            var write = unsynced.get(i);
            double share = new double[] {0, 0, 0.05, 0.5, 1}[random.nextInt(5)];
            int length = write.bytes().limit();
            for (int offset = 0; offset < length; offset += SECTOR) {
                if (random.nextDouble() < share) {
                    file.write(
                            write.bytes().slice(offset, Math.min(SECTOR, length - offset)), write.position() + offset);
                }
            }
        }
        unsynced.clear();
    }

    private void checkRunning() throws IOException {
        if (crashed) {
            throw new IOException("Crashed");
        }
    }

    private final class Channel extends FileBaseDefault {

        private final FileChannel file;

        Channel(FileChannel file, String name) {
            this.file = file;
            if (!name.equals(lastOpened)) {
                unsynced.clear();
            }
            lastOpened = name;
        }

        @Override
        public synchronized int read(ByteBuffer target, long position) throws IOException {
            return file.read(target, position);
        }

        @Override
        public synchronized int write(ByteBuffer source, long position) throws IOException {
            return FaultyDisk.this.write(file, source, position);
        }

        @Override
        public void force(boolean metaData) throws IOException {
            FaultyDisk.this.force(file);
        }

        @Override
        protected void implTruncate(long size) throws IOException {
            FaultyDisk.this.truncate(file, size);
        }

        @Override
        public long size() throws IOException {
            return file.size();
        }

        @Override
        public FileLock tryLock(long position, long size, boolean shared) throws IOException {
            return file.tryLock(position, size, shared);
        }

        @Override
        protected void implCloseChannel() throws IOException {
            file.close();
        }
    }
}
