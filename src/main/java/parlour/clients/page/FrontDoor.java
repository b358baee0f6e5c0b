package parlour.clients.page;

import io.swagger.v3.oas.annotations.Hidden;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ResponseBody;
import parlour.platform.text.Sentence;
import parlour.platform.view.Printable;
import parlour.platform.web.ReaderLanguage;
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
        ReaderLanguage.announce(request, response);
        Sentence guide = Sentence.of("front-door.how-to-play")
                .with("games", kinds.names())
                .with("root", request.getContextPath())
                .with("game", kinds.names().getFirst());
        return book -> book.say(guide);
    }
}
