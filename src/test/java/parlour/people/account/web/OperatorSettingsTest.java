package parlour.people.account.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OperatorSettingsTest {
    @ParameterizedTest
    @ValueSource(strings = {"", " "})
    void withNoSettingNoTokenIsTheOperators(String unset) {
        assertThat(new OperatorSettings(unset).isToken("")).isFalse();
        assertThat(new OperatorSettings(unset).isToken(unset)).isFalse();
    }
}
