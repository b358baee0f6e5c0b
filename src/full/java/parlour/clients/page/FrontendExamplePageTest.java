package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.SimpleFileServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

/** {@code examples/frontend.html}, from an origin of its own. */
@ExtendWith({RunningParlour.class, InBrowser.class})
class FrontendExamplePageTest {
    private static final Path EXAMPLES = Path.of("examples").toAbsolutePath();

    private final HttpServer files = SimpleFileServer.createFileServer(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), EXAMPLES, SimpleFileServer.OutputLevel.NONE);

    @BeforeEach
    void serve() {
        files.start();
    }

    @AfterEach
    void stop() {
        files.stop(0);
    }

    @Test
    void itPlaysShowsTheFigureAndFollowsAFriendsMove(Visitor visitor) {
        visitor.follows(
                "http://127.0.0.1:" + files.getAddress().getPort() + "/frontend.html?service=" + visitor.origin());
        visitor.sees("#message", "Guess the word");
        String game = "/hangman/" + visitor.path();
        String word = Secrets.of(game);
        String miss = "qzxjvkw"
                .chars()
                .filter(letter -> word.indexOf(letter) < 0)
                .mapToObj(Character::toString)
                .findFirst()
                .orElseThrow();

        visitor.clicks(miss);
        visitor.sees("#message", "7 lives left");
        assertThat(visitor.finds("#figure").getDomProperty("src"))
                .isEqualTo(visitor.origin() + Api.anonymous().get(game).path("figureUrl"));
        Visitor.eventually(() -> assertThat(visitor.finds("#figure").getDomProperty("naturalWidth"))
                .isNotEqualTo("0"));

        Api.anonymous().guess(game, word);
        visitor.sees("#progress", word);
        visitor.meetsNoBarrier();
    }

    @Test
    void openedAsAFileItSaysWhyAGameIsRefused(Visitor visitor) {
        visitor.follows(EXAMPLES.resolve("frontend.html").toUri() + "?service="
                + RunningParlour.parlour().url() + "#gone");

        visitor.sees("#message", "has this id");
    }
}
