package parlour.platform.view;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTableTest {
    @ParameterizedTest
    @CsvSource({
        "ada, 3",
        "Zoë, 3",
        "Zoe\u0308, 3",
        "山田太郎, 8",
        "김민수, 6",
        "\u1100\u1175\u11B7, 2",
        "ｱｲ, 2",
        "Ａ, 2",
        "𠮷田, 4",
        "🦊, 2",
        "สวัสดี, 4"
    })
    void theNextColumnStartsWhereATerminalShowsItsHeading(String name, int columns) {
        assertThat(new TextTable("Player's name", "Won").row(name, 1).toString().lines())
                .containsExactly("Player's name  Won", name + " ".repeat(15 - columns) + "1");
    }
}
