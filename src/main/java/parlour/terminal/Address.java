package parlour.terminal;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where to play.
 *
 * @param service with no slash at the end
 * @param game the path of a game to resume
 */
record Address(String service, @Nullable String game) {

    private static final int MAX_PORT = 65_535;
    private static final Pattern PARTS = Pattern.compile("((?i:https?)://[^?#]+?)(/(?:hangman|mastermind)/[^/?#]+)?/*");

    static Address parse(String typed) {
        String url = typed.contains("://") ? typed.strip() : "http://" + typed.strip();
        Matcher parts = PARTS.matcher(url);
        if (!parts.matches() || !namesAHost(url)) {
            throw new Failure("usage", "'" + typed + "' is not an address such as http://localhost:8080.");
        }
        return new Address(parts.group(1), parts.group(2));
    }

    private static boolean namesAHost(String url) {
        try {
            var uri = new URI(url);
            return uri.getHost() != null && uri.getPort() <= MAX_PORT;
        } catch (URISyntaxException e) {
            return false;
        }
    }
}
