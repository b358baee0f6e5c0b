package parlour.contest.challenge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.UUID;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.hibernate.annotations.Immutable;
import parlour.platform.storage.StoredJson;
import parlour.rules.Puzzle;

/** The puzzles of 200 rounds, as gzipped lines of JSON. They differ so little that a round takes about 25 bytes. */
@Entity
@Immutable
class DeckPart {
    static final int ROUNDS = 200;

    /** @param part counted from 0 */
    @Embeddable
    record Key(UUID challengeId, int part) {}

    @EmbeddedId
    @SuppressWarnings("UnusedVariable") // Hibernate reads it.
    private Key key;

    private byte[] puzzles;

    protected DeckPart() {}

    DeckPart(Key key, byte[] puzzles) {
        this.key = key;
        this.puzzles = puzzles;
    }

    static byte[] pack(List<? extends Puzzle> puzzles) {
        var packed = new ByteArrayOutputStream();
        try (var zip = new GZIPOutputStream(packed)) {
            zip.write(puzzles.stream()
                    .map(StoredJson::write)
                    .collect(joining("\n"))
                    .getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    /** Each puzzle as JSON. */
    List<String> unpack() {
        try (var zip = new GZIPInputStream(new ByteArrayInputStream(puzzles))) {
            return new String(zip.readAllBytes(), UTF_8).lines().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
