package parlour.platform.storage;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;

/**
 * Where the data is, and how patient the writer is.
 *
 * @param dataDir the folder of the embedded database
 * @param writes how many writes may wait for the writer, and for how long, before they are refused
 */
@ConfigurationProperties("parlour")
public record StorageSettings(String dataDir, Writes writes) {

    public record Writes(int maxWaiting, Duration maxWait) {}
}
