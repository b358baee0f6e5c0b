package parlour.storage;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;

/**
 * @param dataDir the folder of the embedded database
 * @param writes how many writes may wait for the writer, and for how long, before they are refused
 */
@ConfigurationProperties("parlour")
record StorageSettings(String dataDir, Writes writes) {

    record Writes(int maxWaiting, Duration maxWait) {}
}
