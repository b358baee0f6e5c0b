package parlour.games.hangman.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.xml.sax.InputSource;

class FigureTest {

    @ParameterizedTest
    @EnumSource
    void everyMissChangesTheDrawingWithTenLivesOrFewer(Figure figure) {
        for (int lives = 1; lives <= 10; lives++) {
            assertThat(stages(lives).stream().map(figure::text)).doesNotHaveDuplicates();
            assertThat(stages(lives).stream().map(stage -> figure.svg(stage, "")))
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void theDrawingOnlyGrowsAndIsCompleteExactlyWhenNoLifeIsLeft() {
        for (int lives = 1; lives <= Hangman.MAX_LIVES; lives++) {
            assertThat(stages(lives))
                    .isSorted()
                    .containsOnlyOnce(Figure.COMPLETE)
                    .endsWith(Figure.COMPLETE);
        }
    }

    @Test
    void sixLivesDrawTheClassicMan() {
        assertThat(Figure.GALLOWS.text(Figure.stage(0, 6))).contains("+---+").doesNotContain("O");
        assertThat(Figure.GALLOWS.text(Figure.stage(1, 6))).contains("O").doesNotContain("/");
        assertThat(Figure.GALLOWS.text(Figure.stage(6, 6))).contains("O", "/|\\", "/ \\");
    }

    @ParameterizedTest
    @EnumSource
    void everyStageIsWellFormedSvg(Figure figure) throws Exception {
        var parser = DocumentBuilderFactory.newInstance().newDocumentBuilder();
        for (int stage = 0; stage <= Figure.COMPLETE; stage++) {
            var svg = parser.parse(new InputSource(new StringReader(figure.svg(stage, "A drawing"))));
            assertThat(svg.getDocumentElement().getTagName()).isEqualTo("svg");
        }
    }

    private static List<Integer> stages(int lives) {
        return IntStream.rangeClosed(0, lives)
                .mapToObj(incorrect -> Figure.stage(incorrect, lives))
                .toList();
    }
}
