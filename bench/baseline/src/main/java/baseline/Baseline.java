package baseline;

import java.util.List;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@SpringBootApplication
@RestController
public class Baseline {

    private static final List<String> WORDS =
            List.of("detective", "lantern", "orchard", "pebble", "harvest", "compass", "island", "mountain");

    record Guess(String guess) {}

    private final Games games;

    Baseline(Games games) {
        this.games = games;
    }

    public static void main(String[] args) {
        SpringApplication.run(Baseline.class, args);
    }

    @PostMapping("/hangman")
    @ResponseStatus(HttpStatus.CREATED)
    Game.View create() {
        return games.save(new Game(WORDS.get(ThreadLocalRandom.current().nextInt(WORDS.size()))))
                .view();
    }

    @PostMapping("/hangman/{id}/guesses")
    @Transactional
    Game.View guess(@PathVariable UUID id, @RequestBody Guess body) {
        Game game = games.findById(id).orElseThrow();
        game.guess(body.guess());
        return game.view();
    }
}
