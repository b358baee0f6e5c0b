package parlour.platform.storage.h2;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.h2.mvstore.DataUtils;

/** The text in which H2 writes a file's header and a chunk's footer: {@code name:hex,name:hex,fletcher:checksum}. */
record Metadata(Map<String, String> values) {

    private static final String CHECKSUM = ",fletcher:";
    private static final Pattern FIELD = Pattern.compile("(\\w+):([0-9a-f]{1,15})");

    /** Empty unless the bytes hold fields and their checksum. */
    static Optional<Metadata> parse(ByteBuffer bytes) {
        var text = ISO_8859_1.decode(bytes.duplicate()).toString().trim();
        int end = text.indexOf(CHECKSUM);
        if (end < 0 || !text.startsWith(withChecksum(text.substring(0, end)))) {
            return Optional.empty();
        }
        // The bytes may be a player's text that imitates a footer, so only well-formed fields are kept.
        var values = new HashMap<String, String>();
        FIELD.matcher(text.substring(0, end)).results().forEach(field -> values.put(field.group(1), field.group(2)));
        return Optional.of(new Metadata(values));
    }

    private static String withChecksum(String text) {
        var bytes = text.getBytes(ISO_8859_1);
        return text + CHECKSUM + Integer.toHexString(DataUtils.getFletcher32(bytes, 0, bytes.length));
    }

    boolean has(String name) {
        return values.containsKey(name);
    }

    /** Zero if it is absent. */
    long get(String name) {
        return DataUtils.readHexLong(values, name, 0);
    }

    Metadata with(String name, long value) {
        var changed = new HashMap<>(values);
        changed.put(name, Long.toHexString(value));
        return new Metadata(changed);
    }

    ByteBuffer toBytes(int length) {
        var text = withChecksum(
                DataUtils.appendMap(new StringBuilder(), new HashMap<>(values)).toString());
        return ISO_8859_1.encode(text + " ".repeat(length - 1 - text.length()) + "\n");
    }
}
