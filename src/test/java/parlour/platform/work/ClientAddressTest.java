package parlour.platform.work;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClientAddressTest {
    @ParameterizedTest
    @CsvSource({
        "192.0.2.1,                192.0.2.1",
        "2001:db8:0:1:aa:bb:cc:dd, 2001:db8:0:1:",
        "2001:db8::1,              2001:db8:0:0:",
        "2001:db8::1:aa:bb:cc:dd,  2001:db8:0:1:",
        "::ffff:192.0.2.1,         ::ffff:192.0.2.1"
    })
    void anIpv6AddressCountsAsItsNetwork(String remote, String counted) {
        assertThat(ClientAddress.of(remote)).isEqualTo(counted);
    }
}
