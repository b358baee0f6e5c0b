package parlour.people.account.web;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.util.UriUtils;
import parlour.people.account.AccountDeletion;
import parlour.people.account.AccountView;
import parlour.people.account.Caller;
import parlour.people.account.Credentials;
import parlour.people.account.Player;
import parlour.people.account.Players;
import parlour.people.account.SignIns;
import parlour.platform.problem.Problem;
import parlour.platform.retry.RetryKey;
import parlour.platform.web.ApiController;
import parlour.platform.web.Created;
import parlour.platform.web.docs.Examples;
import parlour.platform.web.docs.Fails;
import parlour.platform.web.limits.Limited;
import parlour.platform.web.limits.Quota;

@ApiController("/players")
@Tag(name = "Players", description = "Optional accounts, for records, saved games and challenges")
class PlayerController {
    @Examples(@ExampleObject(name = "A name that is always free", value = "{\"name\": \"player\", \"numbered\": true}"))
    record SignUp(
            @Schema(requiredMode = REQUIRED, description = "2 to 32 letters, digits, `_` or `-`.") @Nullable String name,

            @Schema(description = "Adds a hyphen and six digits that make the name a free one.") @Nullable Boolean numbered,

            @Schema(description = "8 to 200 characters, with which to sign in on any device.") @Nullable String password) {
        /** Keeps the password out of debug logs. */
        @Override
        public String toString() {
            return "SignUp";
        }
    }

    private final Players players;
    private final SignIns signIns;
    private final AccountDeletion deletion;

    PlayerController(Players players, SignIns signIns, AccountDeletion deletion) {
        this.deletion = deletion;
        this.signIns = signIns;
        this.players = players;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Limited(Quota.SIGN_UPS)
    @Operation(summary = "Sign up and get a token")
    @Fails(Problem.NAME_TAKEN)
    @SecurityRequirements
    ResponseEntity<Credentials> signUp(
            @RequestBody(required = false) @Nullable SignUp body,
            @RequestHeader(name = RetryKey.HEADER, required = false) @Nullable String key,
            Caller caller) {
        Credentials credentials = players.signUp(
                body == null ? null : body.name(),
                body != null && Boolean.TRUE.equals(body.numbered()),
                body == null ? null : body.password(),
                key);
        return Created.at("/players/" + UriUtils.encodePathSegment(credentials.name(), UTF_8), credentials);
    }

    @GetMapping("/me/account")
    @Operation(summary = "See your account")
    AccountView account(Player player) {
        return signIns.accountOf(player);
    }

    @PatchMapping("/me")
    @Operation(summary = "Change your name", description = "It shows everywhere at once, and the old one is free.")
    @Fails({Problem.NAME_TAKEN, Problem.NOT_FOUND})
    AccountView rename(Player player, @RequestBody NewName body) {
        return signIns.accountOf(players.rename(player, body.name()));
    }

    @DeleteMapping("/me")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(
            summary = "Delete yourself",
            description = "Your games, your standings and the challenges and groups that you created go too.")
    void delete(Player player) {
        deletion.delete(player);
    }
}
