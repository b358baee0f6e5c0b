package parlour.contest.standings;

import java.util.HexFormat;
import java.util.stream.IntStream;
import parlour.play.game.SecretHistory;

/**
 * The secrets of a player's last games, newest first, as four hex digits of each one's hash. A secret that merely has
 * the same digits passes for a recent one, and is then skipped for a while.
 */
record RecentSecrets(String marks) {
    private static final int WIDTH = 4;

    RecentSecrets plus(String secret) {
        return new RecentSecrets(mark(secret) + marks).last(SecretHistory.GAMES);
    }

    RecentSecrets last(int games) {
        return new RecentSecrets(marks.substring(0, Math.min(marks.length(), games * WIDTH)));
    }

    boolean includes(String secret) {
        String mark = mark(secret);
        return IntStream.range(0, marks.length() / WIDTH).anyMatch(game -> marks.startsWith(mark, game * WIDTH));
    }

    private static String mark(String secret) {
        return HexFormat.of().toHexDigits((short) secret.hashCode());
    }
}
