package parlour.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;
import static parlour.testing.Api.assertProblem;

import java.net.http.HttpClient;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.people.account.Caller;
import parlour.testing.Api;
import parlour.testing.Events;
import parlour.testing.Events.Event;
import parlour.testing.Parlour;

class OpenStreamsTest {

    @TempDir
    Path data;

    private static Caller at(String address) {
        Caller caller = mock();
        when(caller.address()).thenReturn(address);
        return caller;
    }

    @ParameterizedTest
    @CsvSource({"64, 100", "128, 1365", "256, 6826", "4096, 7000"})
    void byDefaultAsManyAreOpenedAsFitTheHeap(long megabytes, int streams) {
        assertThat(new OpenStreams.Settings(null).maxOpenIn(megabytes << 20)).isEqualTo(streams);
    }

    @Test
    void oneCallerCannotTakeTheLastPlaces() {
        var streams = new OpenStreams(new OpenStreams.Settings(700), mock());
        Caller greedy = at("192.0.2.1");
        Wire wire = mock();
        when(wire.places()).thenReturn(1);
        List<EventStream> open =
                Stream.generate(() -> streams.open(greedy, wire)).limit(600).toList();

        assertThatThrownBy(() -> streams.checkRoomFor(greedy)).hasMessageContaining("you have 100 or more");
        assertThatNoException().isThrownBy(() -> streams.checkRoomFor(at("192.0.2.2")));
        open.get(0).close();
        assertThatNoException().isThrownBy(() -> streams.checkRoomFor(greedy));
    }

    @Test
    void streamsOfBothProtocolsAreLimitedFreedAndClosedByAShutdownAndGoOnAfterIt() {
        // A shutdown that waited for a stream would outlast the test's patience.
        String[] settings = {
            "--parlour.streams.max-open=5",
            "--server.http2.enabled=true",
            "--spring.lifecycle.timeout-per-shutdown-phase=1h"
        };
        HttpClient http2 = HttpClient.newHttpClient();
        Parlour parlour = Parlour.start(data, settings);
        Api api = Api.at(parlour);
        String game = api.newGame("hangman", Map.of("word", "cat"));

        Events leaving = Events.of(api, game);
        Events overHttp2 = Events.of(http2, api, game);
        assertThat(overHttp2.response().version()).isEqualTo(HttpClient.Version.HTTP_2);
        assertThat(List.of(leaving.next(), overHttp2.next()))
                .extracting(Event::id)
                .containsOnly("0");
        assertProblem(api.get(game + "/events"), 503, "unavailable");
        leaving.close();
        await().until(() -> api.request().head(game + "/events").statusCode() == 200);
        Events overHttp1 = Events.of(api, game);
        overHttp1.next();
        api.guess(game, "c");
        assertThat(List.of(overHttp1.next(), overHttp2.next()))
                .extracting(Event::id)
                .containsOnly("1");

        assertThat(CompletableFuture.runAsync(parlour::close)).succeedsWithin(Duration.ofMinutes(2));
        assertThat(overHttp1.rest()).isEmpty();
        assertThat(overHttp2.rest()).isEmpty();

        try (var restarted = Parlour.start(data, settings);
                var events = Events.of(http2, Api.at(restarted), game)) {
            assertThat(events.next().text("progress")).isEqualTo("c _ _");
            Api.at(restarted).guess(game, "cat");
            assertThat(events.rest()).extracting(event -> event.text("status")).containsExactly("won");
        }
    }
}
