package parlour.platform.start;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.UnknownHostException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.web.server.Ssl;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;

class WelcomeTest {

    @ParameterizedTest
    @CsvSource({
        "         ,        , false, http://localhost:8080/",
        "0.0.0.0  , /games , false, http://localhost:8080/games/",
        "127.0.0.1,        , true , https://127.0.0.1:8080/",
        "::1      ,        , false, http://[0:0:0:0:0:0:0:1]:8080/"
    })
    void theAddressFollowsTheServersSettings(String bound, String contextPath, boolean tls, String address)
            throws UnknownHostException {
        var server = new ServerProperties();
        server.setAddress(bound == null ? null : InetAddress.getByName(bound));
        server.getServlet().setContextPath(contextPath);
        server.setSsl(tls ? new Ssl() : null);

        assertThat(new Welcome(server).address(8080)).isEqualTo(address);
    }
}
