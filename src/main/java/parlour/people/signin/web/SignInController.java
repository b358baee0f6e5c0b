package parlour.people.signin.web;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.security.SecurityRequirement;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.ResponseStatus;
import parlour.people.account.AccountView;
import parlour.people.account.Caller;
import parlour.people.account.Players;
import parlour.people.account.SignedIn;
import parlour.people.signin.Credentials;
import parlour.people.signin.SecretChanges;
import parlour.people.signin.SecretKind;
import parlour.people.signin.SignIns;
import parlour.platform.problem.Problem;
import parlour.platform.retry.RetryKey;
import parlour.platform.web.ApiController;
import parlour.platform.web.docs.Examples;
import parlour.platform.web.docs.Fails;
import parlour.platform.web.input.NoFields;

@ApiController("")
@Tag(name = "Players")
class SignInController {
    @Examples(@ExampleObject(name = "A first password", value = "{\"password\": \"correct horse battery\"}"))
    record NewPassword(
            @Schema(requiredMode = REQUIRED, description = "8 to 200 characters, and no common one.") @Nullable String password,

            @Schema(description = "The password that it replaces, if there is one.") @Nullable String current) {
        /** Keeps the passwords out of debug logs. */
        @Override
        public String toString() {
            return "NewPassword";
        }
    }

    @Examples(@ExampleObject(name = "A first pin", value = "{\"pin\": \"2718\"}"))
    record NewPin(
            @Schema(requiredMode = REQUIRED, description = "4 to 8 digits.") @Nullable String pin,

            @Schema(description = "The pin that it replaces, if there is one.") @Nullable String current) {
        /** Keeps the pins out of debug logs. */
        @Override
        public String toString() {
            return "NewPin";
        }
    }

    @Examples(
            @ExampleObject(
                    name = "A player with a password",
                    value = "{\"name\": \"player-one\", \"password\": \"correct horse battery\"}"))
    record SignIn(
            @Schema(requiredMode = REQUIRED, description = "In any case.") @Nullable String name,

            @Schema(requiredMode = REQUIRED) @Nullable String password) {
        /** Keeps the password out of debug logs. */
        @Override
        public String toString() {
            return "SignIn";
        }
    }

    private final SignIns signIns;
    private final SecretChanges secrets;
    private final Players players;

    SignInController(SignIns signIns, SecretChanges secrets, Players players) {
        this.players = players;
        this.secrets = secrets;
        this.signIns = signIns;
    }

    @PutMapping("/players/me/password")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Set or change your password", description = "It is optional, and lets you sign in anywhere.")
    void setPassword(@SignedIn Caller caller, @RequestBody NewPassword body) {
        secrets.set(SecretKind.PASSWORD, body.password(), body.current(), caller);
    }

    @PostMapping("/players/me/password-reset")
    @Operation(
            summary = "Say that you have forgotten your password",
            description = "After three days this token can set a new one without `current`. Your other devices see the"
                    + " request, and any use of the old password cancels it.")
    AccountView resetPassword(@SignedIn Caller caller, @RequestBody(required = false) @Nullable NoFields body) {
        secrets.askForReset(caller);
        return players.accountOf(caller.signedIn(), caller);
    }

    @PutMapping("/players/me/pin")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Set or change your pin", description = "A group's member has a pin in place of a password.")
    void setPin(@SignedIn Caller caller, @RequestBody NewPin body) {
        secrets.set(SecretKind.PIN, body.pin(), body.current(), caller);
    }

    @PostMapping("/tokens")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Sign in on one more device", description = "Wrong tries are limited.")
    @SecurityRequirements
    Credentials signIn(
            @RequestBody SignIn body,
            @RequestHeader(name = RetryKey.HEADER, required = false) @Nullable String key,
            Caller caller) {
        return signIns.signIn(body.name(), body.password(), key, caller);
    }

    @DeleteMapping("/tokens/current")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Sign this device out", security = @SecurityRequirement(name = TokenDocs.SCHEME))
    @Fails(Problem.LAST_WAY_IN)
    void signOut(Caller caller) {
        signIns.signOut(caller);
    }

    @DeleteMapping("/tokens/others")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Sign your other devices out", security = @SecurityRequirement(name = TokenDocs.SCHEME))
    void signOthersOut(Caller caller) {
        signIns.signOthersOut(caller);
    }

    @PostMapping("/players/me/token")
    @TakesReplacedToken
    @Operation(
            summary = "Replace your token",
            description =
                    "All of your other tokens stop working at once. This one serves only to retry this request with its key.")
    Credentials replaceToken(
            @RequestBody(required = false) @Nullable NoFields body,
            @RequestHeader(name = RetryKey.HEADER, required = false) @Nullable String key,
            Caller caller) {
        return signIns.replaceToken(caller, key);
    }
}
