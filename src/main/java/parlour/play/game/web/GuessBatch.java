package parlour.play.game.web;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;

import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.platform.problem.Outcome;
import parlour.platform.problem.Problem;
import parlour.platform.web.docs.Examples;
import parlour.play.game.Guess;
import parlour.play.game.NewGames;

@Examples(
        @ExampleObject(
                name = "One guess",
                value = "{\"items\": [{\"id\": \"a game's id\", \"guess\": \"e\", \"key\": \"1\"}]}"))
public record GuessBatch(
        @ArraySchema(
                arraySchema = @Schema(requiredMode = REQUIRED, description = "1 to 256."),
                schema = @Schema(implementation = Guess.class))
        @Nullable List<Outcome<Guess>> items) {

    static List<Outcome<Guess>> guessesOf(@Nullable GuessBatch body) {
        if (body == null || body.items == null || body.items.isEmpty() || body.items.size() > NewGames.MAX_BATCH) {
            throw Problem.INVALID_REQUEST
                    .because("batch.wrong-count")
                    .field("items")
                    .with("max", NewGames.MAX_BATCH);
        }
        return body.items;
    }
}
