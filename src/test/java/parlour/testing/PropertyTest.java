package parlour.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PropertyTest {

    @Test
    void theCasesDifferFromEachOtherAndAreTheSameOnEveryRun() {
        assertThat(firstDraws()).hasSize(50).doesNotHaveDuplicates().isEqualTo(firstDraws());
    }

    @Test
    void aFailureNamesTheSeedThatRepeatsIt() {
        long last = firstDraws().getLast();

        assertThatThrownBy(() -> Property.holds(
                        50, random -> assertThat(random.nextLong()).isNotEqualTo(last)))
                .satisfies(failure -> {
                    long seed = Long.parseLong(failure.getMessage().replaceAll("(?s).*Random\\((.+?)L\\).*", "$1"));
                    assertThat(new Random(seed).nextLong()).isEqualTo(last);
                });
    }

    private static List<Long> firstDraws() {
        List<Long> draws = new ArrayList<>();
        Property.holds(50, random -> draws.add(random.nextLong()));
        return draws;
    }
}
