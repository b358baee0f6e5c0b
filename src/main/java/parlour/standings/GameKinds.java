package parlour.standings;

import java.util.List;
import java.util.Locale;
import org.springframework.stereotype.Component;
import parlour.game.GameService;
import parlour.problem.Problem;

/** The games that this service has. */
@Component
class GameKinds {

    private final List<String> kinds;

    GameKinds(List<GameService<?, ?, ?, ?>> services) {
        kinds = services.stream().map(GameService::kind).sorted().toList();
    }

    List<String> all() {
        return kinds;
    }

    String named(String typed) {
        String kind = typed.toLowerCase(Locale.ROOT);
        if (!kinds.contains(kind)) {
            throw Problem.NOT_FOUND.because("The games are " + String.join(" and ", kinds) + ".");
        }
        return kind;
    }
}
