package parlour.rules.kind;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import parlour.platform.problem.Problem;

/** The games that this service has, in alphabetical order. */
@Component
public class GameKinds {
    private final List<GameKind<?, ?, ?>> kinds;

    GameKinds(List<GameKind<?, ?, ?>> kinds) {
        this.kinds = kinds.stream().sorted(Comparator.comparing(GameKind::name)).toList();
    }

    public List<GameKind<?, ?, ?>> all() {
        return kinds;
    }

    public List<String> names() {
        return kinds.stream().map(GameKind::name).toList();
    }

    public Optional<GameKind<?, ?, ?>> find(String typed) {
        return kinds.stream()
                .filter(kind -> kind.name().equalsIgnoreCase(typed))
                .findFirst();
    }

    public GameKind<?, ?, ?> named(String typed) {
        return find(typed)
                .orElseThrow(() -> Problem.NOT_FOUND.because("kind.unknown").with("games", names()));
    }
}
