package parlour.clients.page;

import io.swagger.v3.oas.annotations.Hidden;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ResponseBody;
import parlour.platform.view.Printable;
import parlour.rules.kind.GameKinds;

/** The root of the service: the page for a browser, and for whoever asks for text, how to play. */
@Hidden
@Controller
class FrontDoor {
    private final GameKinds kinds;

    FrontDoor(GameKinds kinds) {
        this.kinds = kinds;
    }

    @GetMapping(path = "/", produces = MediaType.TEXT_HTML_VALUE)
    String page(HttpServletResponse response) {
        response.addHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT);
        return "forward:index.html";
    }

    @GetMapping(path = "/", produces = MediaType.TEXT_PLAIN_VALUE)
    @ResponseBody
    Printable howToPlay(HttpServletRequest request, HttpServletResponse response) {
        response.addHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT);
        String text = """
                Parlour plays %1$s. Ask for text/plain and you get boards to read; otherwise, JSON.

                Rules:  GET  %2$s/%3$s/rules
                Start:  POST %2$s/%3$s
                Guess:  POST %2$s/%3$s/<id>/guesses  with the form guess=<your guess>

                With curl:  curl -H 'Accept: text/plain' -X POST <this address>/%3$s
                In a browser, this address is a page to play on, and %2$s/swagger-ui.html is the whole API.
                """.formatted(
                        String.join(" and ", kinds.names()),
                        request.getContextPath(),
                        kinds.names().get(0));
        return _ -> text;
    }
}
