package parlour.play.daily;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** The dates that are today somewhere on Earth. There are always two or three. */
public record DailyDates(LocalDate earliest, LocalDate latest) {

    /** Without the dates that are over for someone who says that it is this date where they are. */
    public DailyDates from(@Nullable LocalDate today) {
        return today != null && today.isAfter(earliest) ? new DailyDates(today, latest) : this;
    }

    public static DailyDates at(Instant now) {
        return new DailyDates(
                LocalDate.ofInstant(now, ZoneOffset.ofHours(-12)), LocalDate.ofInstant(now, ZoneOffset.ofHours(14)));
    }
}
