package parlour.rules.kind;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import parlour.platform.text.Sentence;
import parlour.rules.Difficulty;

/** A game's difficulty as it is shown: its preset, or {@code custom}. */
public enum Level {
    EASY,
    MEDIUM,
    HARD,
    CUSTOM;

    public static Level of(@Nullable Difficulty preset) {
        return preset == null ? CUSTOM : valueOf(preset.name());
    }

    public Sentence label() {
        return Sentence.of("difficulty." + name().toLowerCase(Locale.ROOT));
    }
}
