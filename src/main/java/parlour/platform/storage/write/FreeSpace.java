package parlour.platform.storage.write;

import java.io.File;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;
import org.springframework.util.unit.DataSize;
import parlour.platform.problem.Problem;
import parlour.platform.storage.Database;
import parlour.platform.storage.StorageSettings;

/** Refuses new things while the disk of the embedded database is nearly full. */
@Component
class FreeSpace implements SpaceLimit {
    private static final long RESERVE = DataSize.ofMegabytes(200).toBytes();

    /** A small disk keeps a quarter of itself in reserve instead. */
    private static final int LARGEST_SHARE = 4;

    /** Null where the data is on a server's disk, which cannot be seen from here. */
    private final @Nullable File folder;

    private final long reserve;

    @Autowired
    FreeSpace(Database database, StorageSettings settings) {
        this(database.isExclusive() ? new File(settings.dataDir()) : null);
    }

    FreeSpace(@Nullable File folder) {
        this.folder = folder;
        reserve = folder == null ? 0 : Math.min(RESERVE, folder.getTotalSpace() / LARGEST_SHARE);
    }

    @Override
    public void require(Payer payer, Scope scope) {
        if (!scope.isMove() && folder != null && folder.getUsableSpace() < reserve) {
            throw Problem.UNAVAILABLE.because("storage.disk-full");
        }
    }
}
