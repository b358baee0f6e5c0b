package parlour.play.daily;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;

/** The dates that are today somewhere on Earth. There are always two or three. */
public record DailyDates(LocalDate earliest, LocalDate latest) {

    public static DailyDates at(Instant now) {
        return new DailyDates(
                LocalDate.ofInstant(now, ZoneOffset.ofHours(-12)), LocalDate.ofInstant(now, ZoneOffset.ofHours(14)));
    }
}
