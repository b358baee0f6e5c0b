package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Api;
import parlour.testing.Parlour;
import parlour.testing.RunningParlour;

/** A live screen carries on with nobody touching it. */
@ExtendWith({RunningParlour.class, InBrowser.class})
class BrokenStreamPageTest {
    private static final Map<String, ?> LAMP = Map.of("word", "lamp", "shared", true);

    @Test
    void behindAProxyThatHoldsStreamsThePageAsks(Visitor usual) throws IOException {
        Api friend = Api.anonymous();
        String game = friend.newGame("hangman", LAMP);
        try (var proxy = new SchoolProxy(RunningParlour.parlour().port(), SchoolProxy.Streams.HELD)) {
            Visitor visitor = proxy.usedBy(usual);
            visitor.opens(game);
            visitor.sees(".live-light", "LIVE");
            friend.guess(game, "z");
            visitor.sees(".misses", "Z");
            assertThat(visitor.driver().executeScript("""
                            return performance.getEntriesByName(location.origin + arguments[0]).length > 1""", game))
                    .as("it has asked again")
                    .isEqualTo(true);

            friend.guess(game, "lamp");
            visitor.sees(".ending", "Solved!");
        }
    }

    @Test
    void afterARestartTheStreamAndAWaitingMoveGoOnByThemselves(Visitor usual, @TempDir Path data) throws IOException {
        try (var proxy = new SchoolProxy(0, SchoolProxy.Streams.PASSED)) {
            Visitor visitor = proxy.usedBy(usual);
            String game;
            try (var first = Parlour.start(data)) {
                proxy.forwardTo(first.port());
                game = Api.at(first).newGame("hangman", LAMP);
                visitor.opens(game);
                visitor.sees(".live-light", "LIVE");
            }
            visitor.sees(".live-light", "RECONNECTING");
            visitor.types("z");
            visitor.sees("#trouble", "did not answer");

            try (var second = Parlour.start(data)) {
                proxy.forwardTo(second.port());
                visitor.sees(".misses", "Z");
                Api.at(second).guess(game, "lamp");
                visitor.sees(".ending", "Solved!");
                assertThat(Api.at(second).get(game + "/moves").<List<String>>path("items.value"))
                        .containsExactly("z", "lamp");
                visitor.expectsLostConnections();
            }
        }
    }
}
