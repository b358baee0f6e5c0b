package parlour.platform.problem;

import java.util.Locale;
import org.springframework.http.HttpStatus;

/** Every error that the API gives. The codes are part of its contract. */
public enum Problem {
    INVALID_REQUEST(HttpStatus.BAD_REQUEST, "A field, parameter or header is unknown, malformed or out of range."),
    INVALID_GUESS(HttpStatus.BAD_REQUEST, "The rules do not allow this guess. It cost no try."),
    UNAUTHORIZED(HttpStatus.UNAUTHORIZED, "A token is needed, or the one sent is not valid."),
    NOT_YOUR_GAME(HttpStatus.FORBIDDEN, "This belongs to another player."),
    FORBIDDEN(HttpStatus.FORBIDDEN, "This is for someone else, such as a group's host or its members."),
    NOT_FOUND(HttpStatus.NOT_FOUND, "There is no such thing."),
    METHOD_NOT_ALLOWED(HttpStatus.METHOD_NOT_ALLOWED, "The path takes another method."),
    NOT_ACCEPTABLE(HttpStatus.NOT_ACCEPTABLE, "The answer comes in no type that Accept allows."),
    GAME_OVER(HttpStatus.CONFLICT, "The game has ended. It is in the problem's `game`."),
    GAME_NOT_OVER(HttpStatus.CONFLICT, "The game has not ended yet."),
    TOO_MANY_MOVES(HttpStatus.CONFLICT, "The game can store no more repeated guesses with an Idempotency-Key."),
    NAME_TAKEN(HttpStatus.CONFLICT, "Another player has this name."),
    LAST_WAY_IN(HttpStatus.CONFLICT, "Without this token, the player could never get back in."),
    GROUP_CLOSED(HttpStatus.CONFLICT, "The group takes no new members."),
    CHALLENGE_COMPLETE(HttpStatus.CONFLICT, "The player has finished every round."),
    CHALLENGE_CLOSED(HttpStatus.CONFLICT, "The challenge has closed, so no round can begin."),
    NOT_STARTED(HttpStatus.CONFLICT, "The race has not started yet."),
    NO_ADVICE(HttpStatus.CONFLICT, "The coach does not help in a challenge."),
    NO_HINTS(HttpStatus.CONFLICT, "The game allows no more hints."),
    TOO_LARGE(HttpStatus.CONTENT_TOO_LARGE, "The body is over 1 MiB."),
    UNSUPPORTED_MEDIA_TYPE(HttpStatus.UNSUPPORTED_MEDIA_TYPE, "The body is neither JSON nor a form."),
    KEY_REUSED(HttpStatus.UNPROCESSABLE_CONTENT, "This Idempotency-Key was used for another request."),
    BOARD_TOO_LARGE(HttpStatus.UNPROCESSABLE_CONTENT, "The board has more codes than the coach takes."),
    RATE_LIMITED(HttpStatus.TOO_MANY_REQUESTS, "Too many requests. Wait for Retry-After seconds."),
    INTERNAL_ERROR(HttpStatus.INTERNAL_SERVER_ERROR, "A fault in the service."),
    UNAVAILABLE(HttpStatus.SERVICE_UNAVAILABLE, "The service is busy or cannot reach its data. Retry later.");

    private final HttpStatus status;
    private final String meaning;

    Problem(HttpStatus status, String meaning) {
        this.status = status;
        this.meaning = meaning;
    }

    public HttpStatus status() {
        return status;
    }

    public String meaning() {
        return meaning;
    }

    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The refusal to throw, with a detail that tells the caller what to do. */
    public Refusal because(String detail) {
        return new Refusal(this, detail, null, this == UNAVAILABLE ? 1L : null);
    }
}
