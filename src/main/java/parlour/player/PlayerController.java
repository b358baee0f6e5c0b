package parlour.player;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.util.UriComponentsBuilder;
import parlour.problem.Problem;
import parlour.web.ApiController;
import parlour.web.docs.Examples;
import parlour.web.docs.Fails;
import parlour.web.input.NoFields;
import parlour.web.limits.Limited;
import parlour.web.limits.Quota;

@ApiController("/players")
@Tag(name = "Players", description = "Optional accounts, for records, saved games and challenges")
class PlayerController {

    @Examples(@ExampleObject(name = "A name", value = "{\"name\": \"player-one\"}"))
    record SignUp(
            @Schema(requiredMode = REQUIRED, description = "2 to 32 letters, digits, `_` or `-`.") @Nullable String name) {}

    private final PlayerService players;

    PlayerController(PlayerService players) {
        this.players = players;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Limited(Quota.SIGN_UPS)
    @Operation(summary = "Sign up and get a token")
    @Fails(Problem.NAME_TAKEN)
    ResponseEntity<Credentials> signUp(@RequestBody(required = false) @Nullable SignUp body) {
        Credentials credentials = players.signUp(body == null ? null : body.name());
        var location = UriComponentsBuilder.fromPath("/players/{name}").build(credentials.name());
        return ResponseEntity.created(location)
                .cacheControl(CacheControl.noStore())
                .body(credentials);
    }

    @PostMapping("/me/token")
    @Operation(summary = "Replace your token", description = "The old one stops working at once.")
    ResponseEntity<Credentials> replaceToken(Caller caller, @RequestBody(required = false) @Nullable NoFields body) {
        return ResponseEntity.ok().cacheControl(CacheControl.noStore()).body(players.replaceToken(caller));
    }

    @DeleteMapping("/me")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(
            summary = "Delete yourself",
            description = "Your games, your standings and the challenges that you created go too.")
    void delete(Caller caller) {
        players.delete(caller);
    }
}
