package parlour.platform.problem;

import java.util.Locale;
import parlour.platform.text.Sentence;

/** Every error that the API gives. The codes are part of its contract. */
public enum Problem {
    INVALID_REQUEST(400, "A field, parameter or header is unknown, malformed or out of range."),
    INVALID_GUESS(400, "The rules do not allow this guess. It cost no try."),
    UNAUTHORIZED(401, "A token is needed, or the one sent is not valid."),
    NOT_YOUR_GAME(403, "This belongs to another player."),
    FORBIDDEN(403, "This is for someone else, such as a group's host or its members."),
    NOT_FOUND(404, "There is no such thing."),
    METHOD_NOT_ALLOWED(405, "The path takes another method."),
    NOT_ACCEPTABLE(406, "The answer comes in no type that Accept allows."),
    GAME_OVER(409, "The game has ended. It is in the problem's `game`."),
    GAME_NOT_OVER(409, "The game has not ended yet."),
    TOO_MANY_MOVES(409, "The game can store no more repeated guesses with an Idempotency-Key."),
    NAME_TAKEN(409, "Another player has this name."),
    LAST_WAY_IN(409, "Without this token, the player could never get back in."),
    GROUP_CLOSED(409, "The group takes no new members."),
    CHALLENGE_COMPLETE(409, "The player has finished every round."),
    CHALLENGE_CLOSED(409, "The challenge has closed, so no round can begin."),
    NOT_STARTED(409, "The race has not started yet."),
    NO_ADVICE(409, "The coach does not help in a challenge."),
    NO_HINTS(409, "The game allows no more hints."),
    CHANGED(409, "It has been changed since the version that was sent."),
    TOO_LARGE(413, "The body is over 1 MiB."),
    UNSUPPORTED_MEDIA_TYPE(415, "The body is neither JSON nor a form."),
    KEY_REUSED(422, "This Idempotency-Key was used for another request."),
    BOARD_TOO_LARGE(422, "The board has more codes than the coach takes."),
    CONTRADICTION(422, "No secret fits all the answers. The problem's `suspects` are those to look at again."),
    RATE_LIMITED(429, "Too many requests. Wait for Retry-After seconds."),
    INTERNAL_ERROR(500, "A fault in the service."),
    UNAVAILABLE(503, "The service is busy or cannot reach its data. Retry later.");

    private final int status;
    private final String meaning;

    Problem(int status, String meaning) {
        this.status = status;
        this.meaning = meaning;
    }

    public int status() {
        return status;
    }

    public String meaning() {
        return meaning;
    }

    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The refusal to throw. The reason is the key of a sentence that tells the caller what to do. */
    public Refusal because(String reason) {
        return because(Sentence.of(reason));
    }

    public Refusal because(Sentence why) {
        return new Refusal(this, why, null, null, this == UNAVAILABLE ? 1L : null);
    }
}
