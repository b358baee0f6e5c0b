package parlour.people.group;

import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Require;
import parlour.platform.text.Quote;

/** What a host chooses for a group. Null stands for what they left out. */
public record GroupSettings(
        @Nullable String title,
        @Nullable Boolean open,
        @Nullable ZoneId timeZone) {
    private static final int MAX_TITLE = 100;

    public static GroupSettings of(@Nullable String title, @Nullable Boolean open, @Nullable String timeZone) {
        if (title != null && Require.atMost("title", title, MAX_TITLE).isBlank()) {
            throw Problem.INVALID_REQUEST.because("group.blank-title").field("title");
        }
        return new GroupSettings(title, open, timeZone == null ? null : zone(timeZone));
    }

    /** A place's name, and no bare offset, which would be an hour out for half of the year. */
    private static ZoneId zone(String typed) {
        return ZoneId.getAvailableZoneIds().stream()
                .filter(typed.strip().replace(' ', '_')::equalsIgnoreCase)
                .findAny()
                .map(ZoneId::of)
                .orElseThrow(() -> Problem.INVALID_REQUEST
                        .because("group.unknown-time-zone")
                        .field("timeZone")
                        .with("value", Quote.of(typed)));
    }
}
