package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Parlour;
import parlour.testing.RunningParlour;

@ExtendWith({RunningParlour.class, InBrowser.class})
class HostedPageTest {

    @Test
    void thePageWorksUnderAPathBehindAPassword(Visitor usual, @TempDir Path data) throws IOException {
        try (var parlour = Parlour.start(data, "--server.servlet.context-path=/games");
                var proxy = new PasswordProxy(parlour.port())) {
            String place = Browser.HOST + ":" + proxy.port() + "/games";
            var visitor = new Visitor(
                    usual.browser(), "http://" + PasswordProxy.CREDENTIALS + "@" + place, usual.downloads());

            visitor.signsUp("behind-a-gate");
            visitor.clicks("Challenges");
            visitor.fills("list", "ox");
            visitor.fills("password", Owner.PASSWORD);
            visitor.finds(".entries");
            visitor.clicks("Get the link");
            visitor.sees(".copyable pre", "http://" + place + "/#/hangman/challenges/");
            visitor.clicks("Play round 1");
            Visitor.eventually(() -> assertThat(visitor.finds(".figure").getDomProperty("naturalWidth"))
                    .isNotEqualTo("0"));
            visitor.types("ox");
            visitor.sees(".ending", "You won!");
            assertThat(visitor.finds("footer a").getDomProperty("href")).endsWith("/games/swagger-ui.html");
        }
    }
}
