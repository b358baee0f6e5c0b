package parlour.clients.terminal;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.platform.text.Quote;
import parlour.platform.text.Sentence;

/**
 * Where to play: an address of the API, or a link from the page, which has the same path after {@code /#}.
 *
 * @param service with no slash at the end
 * @param path what the address names there, such as {@code /hangman/<id>}; empty for the service itself
 */
record Link(String service, String path) {

    private static final int MAX_PORT = 65_535;
    private static final String SERVICE = "((?i:https?)://[^?#]+?)";
    private static final Pattern PAGE_LINK =
            Pattern.compile(SERVICE + "(?:/index\\.html|/*)(?:\\?[^#]*)?#((?:/[^/?#]+)*)/*");

    /** The service may be under any path, so only the look of an id tells where that path ends. */
    private static final Pattern API_ADDRESS =
            Pattern.compile(SERVICE + "((?<!/)/[^/?#]+/(?:challenges/)?\\p{XDigit}{8}-[^/?#]*|)/*");

    static Link parse(String typed) {
        String url = typed.contains("://") ? typed.strip() : "http://" + typed.strip();
        Matcher parts = (url.contains("#") ? PAGE_LINK : API_ADDRESS).matcher(url);
        if (!parts.matches() || !namesAHost(url)) {
            throw Failure.ofUsage(Sentence.of("terminal.not-an-address").with("typed", Quote.of(typed)));
        }
        return new Link(parts.group(1), parts.group(2));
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
