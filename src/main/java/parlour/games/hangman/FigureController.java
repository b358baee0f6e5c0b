package parlour.games.hangman;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Duration;
import java.util.Locale;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.util.HtmlUtils;
import parlour.games.hangman.engine.Figure;
import parlour.platform.problem.Problem;
import parlour.platform.text.Phrasebook;
import parlour.platform.web.docs.Fails;

/** A drawing's address names no game, so anyone may fetch it and any cache may keep it. */
@RestController
@Tag(name = "Hangman")
class FigureController {

    static String path(Figure figure, int stage) {
        return "/hangman/figures/" + figure.name().toLowerCase(Locale.ROOT) + "/" + stage + ".svg";
    }

    @GetMapping(path = "/hangman/figures/{figure}/{stage}.svg", produces = "image/svg+xml")
    @Operation(summary = "Get a drawing", description = "A game's `figureUrl` points here.")
    @Fails(Problem.NOT_FOUND)
    ResponseEntity<String> figure(
            @PathVariable Figure figure,
            @Parameter(description = "The parts drawn, 0 to 10.", example = "7") @PathVariable int stage,
            Locale reader) {
        if (stage < 0 || stage > Figure.COMPLETE) {
            throw Problem.NOT_FOUND
                    .because("figure.no-such-stage")
                    .field("stage")
                    .with("max", Figure.COMPLETE);
        }
        String title = HtmlUtils.htmlEscape(Phrasebook.of(reader).say(figure.title(stage)), UTF_8.name());
        return ResponseEntity.ok()
                .varyBy(HttpHeaders.ACCEPT_LANGUAGE)
                .cacheControl(CacheControl.maxAge(Duration.ofDays(7)).cachePublic())
                .body(figure.svg(stage, title));
    }
}
