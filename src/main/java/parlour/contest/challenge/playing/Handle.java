package parlour.contest.challenge.playing;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Stands for a player where names may repeat. */
public final class Handle {
    private static final Pattern HANDLE = Pattern.compile("~(\\d{1,18})");

    private Handle() {}

    public static String of(long playerId) {
        return "~" + playerId;
    }

    public static Optional<Long> playerOf(String handle) {
        Matcher parts = HANDLE.matcher(handle);
        return parts.matches() ? Optional.of(Long.valueOf(parts.group(1))) : Optional.empty();
    }
}
