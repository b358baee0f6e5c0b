package parlour.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.mockito.Mockito.RETURNS_DEEP_STUBS;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;
import static parlour.testing.Api.assertProblem;

import jakarta.servlet.AsyncContext;
import java.io.IOException;
import java.net.http.HttpClient;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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
    @CsvSource({"64, 100", "128, 327", "256, 1638", "4096, 7000"})
    void byDefaultAsManyAreOpenedAsFitTheHeap(long megabytes, int streams) {
        assertThat(new OpenStreams.Settings(null).maxOpenIn(megabytes << 20)).isEqualTo(streams);
    }

    @Test
    void oneCallerCannotTakeTheLastPlaces() throws IOException {
        var streams = new OpenStreams(new OpenStreams.Settings(700), mock());
        Caller greedy = at("192.0.2.1");
        AsyncContext answer = mock(RETURNS_DEEP_STUBS);
        List<EventStream> open = new ArrayList<>();
        while (open.size() < 600) {
            open.add(streams.open(greedy, Locale.ENGLISH, answer));
        }

        assertThatThrownBy(() -> streams.checkRoomFor(greedy)).hasMessageContaining("you have 100 or more");
        assertThatNoException().isThrownBy(() -> streams.checkRoomFor(at("192.0.2.2")));
        open.get(0).close();
        assertThatNoException().isThrownBy(() -> streams.checkRoomFor(greedy));
    }

    @Test
    void cancellingManyStreamsOfOneHttp2ConnectionLeavesItsOthers() {
        try (var parlour = Parlour.start(data, "--server.http2.enabled=true")) {
            HttpClient http2 = HttpClient.newHttpClient();
            Api api = Api.at(parlour);
            String game = api.newGame("hangman", Map.of("word", "cat"));
            Events staying = Events.of(http2, api, game);
            staying.next();

            for (int page = 0; page < 3; page++) {
                List<Events> many = Stream.generate(() -> Events.of(http2, api, game))
                        .limit(60)
                        .toList();
                many.forEach(Events::next);
                many.forEach(Events::close);
            }
            api.guess(game, "cat");

            assertThat(staying.response().version()).isEqualTo(HttpClient.Version.HTTP_2);
            assertThat(staying.rest()).extracting(event -> event.text("status")).containsExactly("won");
        }
    }

    @Test
    void streamsOfBothProtocolsAreLimitedFreedAndClosedByAShutdownAndGoOnAfterIt() {
        // A shutdown that waited for a stream would outlast the test's patience.
        String[] settings = {
            "--parlour.streams.max-open=2",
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
        // It shows only when a heartbeat cannot be sent.
        await().atMost(Duration.ofMinutes(1))
                .until(() -> api.request().head(game + "/events").statusCode() == 200);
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
