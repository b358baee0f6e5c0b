package parlour.platform.storage.h2;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** Opens a database's file. Tests put a disk here that fills up or loses power. */
interface Disk {

    Disk REAL = file -> FileChannel.open(file, CREATE, READ, WRITE);

    FileChannel open(Path file) throws IOException;
}
