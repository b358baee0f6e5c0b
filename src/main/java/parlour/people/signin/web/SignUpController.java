package parlour.people.signin.web;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.util.UriUtils;
import parlour.people.account.Caller;
import parlour.people.signin.Credentials;
import parlour.people.signin.SignUps;
import parlour.platform.problem.Problem;
import parlour.platform.retry.RetryKey;
import parlour.platform.web.ApiController;
import parlour.platform.web.Created;
import parlour.platform.web.docs.Examples;
import parlour.platform.web.docs.Fails;
import parlour.platform.web.limits.CountsAs;
import parlour.platform.web.limits.Quota;

@ApiController("/players")
@Tag(name = "Players")
class SignUpController {
    @Examples(@ExampleObject(name = "A name that is always free", value = "{\"name\": \"player\", \"numbered\": true}"))
    record SignUp(
            @Schema(requiredMode = REQUIRED, description = "2 to 32 letters, digits, `_` or `-`.") @Nullable String name,

            @Schema(description = "Adds a hyphen and six digits that make the name a free one.") @Nullable Boolean numbered,

            @Schema(description = "8 to 200 characters and no common one, with which to sign in on any device.")
            @Nullable String password) {
        /** Keeps the password out of debug logs. */
        @Override
        public String toString() {
            return "SignUp";
        }
    }

    private final SignUps signUps;

    SignUpController(SignUps signUps) {
        this.signUps = signUps;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @CountsAs(Quota.SIGN_UPS)
    @Operation(
            summary = "Sign up and get a token",
            description = "Where `parlour.sign-up` is `operator`, it needs the operator's token.")
    @Fails({Problem.NAME_TAKEN, Problem.FORBIDDEN})
    @SecurityRequirements
    ResponseEntity<Credentials> signUp(
            @RequestBody(required = false) @Nullable SignUp body,
            @RequestHeader(name = RetryKey.HEADER, required = false) @Nullable String key,
            Caller caller) {
        SignUp given = requireNonNullElse(body, new SignUp(null, null, null));
        Credentials credentials =
                signUps.signUp(given.name(), Boolean.TRUE.equals(given.numbered()), given.password(), key, caller);
        return Created.at("/players/" + UriUtils.encodePathSegment(credentials.name(), UTF_8), credentials);
    }
}
