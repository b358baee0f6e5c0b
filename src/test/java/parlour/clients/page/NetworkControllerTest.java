package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.clients.page.NetworkController.Adapter;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class NetworkControllerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lo=127.0.0.1, docker0=172.17.0.1, wlan0=fe80::1, wlan0=192.168.1.20    | 192.168.1.20
            utun3=10.8.0.2, en0=169.254.3.4, en1=10.0.5.7                          | 10.0.5.7
            Hyper-V Virtual Ethernet Adapter=172.20.0.1, Intel Wi-Fi=192.168.0.9   | 192.168.0.9
            eth0=203.0.113.7, eth1=10.1.1.1, eth2=10.2.2.2                         | 10.1.1.1
            eth0=203.0.113.7                                                       | 203.0.113.7
            lo=127.0.0.1, virbr0=192.168.122.1                                     |
            """)
    void theAddressIsTheOneThatAClassroomReaches(String adapters, String expected) {
        List<Adapter> found = Stream.of(adapters.split(", "))
                .map(adapter -> adapter.split("="))
                .map(parts -> new Adapter(parts[0], InetAddress.ofLiteral(parts[1])))
                .toList();

        assertThat(NetworkController.likeliest(found)
                        .map(InetAddress::getHostAddress)
                        .orElse(null))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "Origin, https://example.org",
        "X-Forwarded-For, 203.0.113.7",
        "Forwarded, for=203.0.113.7",
        "Host, example.org"
    })
    void aProxysVisitorOrAnotherSiteIsNotTold(String header, String value) {
        Api.assertProblem(Api.anonymous().request().header(header, value).get("/page/network"), 403, "forbidden");
    }

    @Test
    void aServiceThatListensOnLoopbackAloneHasNone() {
        Api.anonymous().get("/page/network").then().statusCode(204);
    }
}
