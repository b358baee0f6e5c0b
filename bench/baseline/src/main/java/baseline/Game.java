package baseline;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import java.util.UUID;

@Entity
class Game {

    record View(UUID id, String status, String progress, String guesses, int remaining) {}

    @Id
    @GeneratedValue
    private UUID id;

    private String word;
    private String guesses = "";
    private int remaining = 6;

    protected Game() {}

    Game(String word) {
        this.word = word;
    }

    void guess(String letter) {
        if (!guesses.contains(letter)) {
            guesses += letter;
            remaining -= word.contains(letter) ? 0 : 1;
        }
    }

    View view() {
        var progress = new StringBuilder();
        word.chars().forEach(letter -> progress.append(guesses.indexOf(letter) < 0 ? '_' : (char) letter));
        String status = remaining == 0 ? "lost" : progress.indexOf("_") < 0 ? "won" : "playing";
        return new View(id, status, progress.toString(), guesses, remaining);
    }
}
