package parlour.people.signin.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.platform.storage.CannotStart;

class OperatorSettingsTest {
    @ParameterizedTest
    @ValueSource(strings = {"admin", "operator-token", "aaaaaaaaaaaaaaaaaaaaaaaa", "adminadminadminadmin"})
    void aTokenThatCouldBeGuessedStopsTheStart(String token) {
        assertThatThrownBy(new OperatorSettings(token)::afterPropertiesSet)
                .isInstanceOf(CannotStart.class)
                .hasMessageContaining("parlour.admin-token");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " "})
    void withNoSettingNoTokenIsTheOperators(String unset) {
        assertThat(new OperatorSettings(unset).isToken("")).isFalse();
        assertThat(new OperatorSettings(unset).isToken(unset)).isFalse();
    }
}
