package parlour.platform.work;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClientAddressTest {
    @ParameterizedTest
    @CsvSource({
        "192.0.2.1,                     192.0.2.1",
        "192.0.2.1:4001,                192.0.2.1",
        "::ffff:192.0.2.1,              192.0.2.1",
        "2001:db8:0:1:aa:bb:cc:dd,      20010db800000001",
        "2001:db8:0:1:aa:bb:cc:dd:4001, 20010db800000001",
        "2001:DB8::1:aa:bb:cc:dd,       20010db800000001",
        "[2001:db8:0:1::7]:4001,        20010db800000001",
        "[2001:db8::1],                 20010db800000000",
        "unknown,                       unknown"
    })
    void anAddressCountsWithoutItsPortAndInIpv6AsItsNetwork(String remote, String counted) {
        assertThat(ClientAddress.of(remote)).isEqualTo(counted);
    }
}
