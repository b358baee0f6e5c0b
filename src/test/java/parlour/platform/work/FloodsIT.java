package parlour.platform.work;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import parlour.bench.Floods;

/** A tenth of each flood of the benchmark, which has the times. */
class FloodsIT {

    @Test
    void eachFloodIsAnsweredOrRefusedWhileABystanderPlaysOn() throws Exception {
        try (var floods = new Floods(10)) {
            assertThat(floods.runAll()).isNotEmpty().allSatisfy(effect -> {
                assertThat(effect.answers().keySet()).as(effect.flood()).isSubsetOf(200, 201, 204, 400, 429, 503);
                assertThat(effect.failures()).as(effect.flood()).isZero();
            });
        }
    }
}
