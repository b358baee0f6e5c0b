package parlour.games.hangman.engine;

import java.util.Locale;
import parlour.platform.text.Sentence;

/** A way to draw the lives lost. A new figure is a {@link Drawing} and a constant here. The names are stored. */
public enum Figure {
    GALLOWS(Gallows.DRAWING),
    SNOWMAN(Snowman.DRAWING);

    /** The stage at which every part is drawn. */
    public static final int COMPLETE = 10;

    /** The first parts are scenery, which stands from the start when there are fewer lives than parts. */
    private static final int SCENERY = 4;

    @SuppressWarnings("ImmutableEnumChecker") // A drawing holds only unmodifiable lists.
    private final Drawing drawing;

    Figure(Drawing drawing) {
        this.drawing = drawing;
    }

    /** How many parts to draw: more with each miss while there are parts enough, and all only with no life left. */
    public static int stage(int incorrect, int lives) {
        int standing = Math.min(SCENERY, Math.max(0, COMPLETE - lives));
        return standing + incorrect * (COMPLETE - standing) / lives;
    }

    public String text(int stage) {
        return drawing.text(stage);
    }

    /** What the picture shows, for someone who cannot see it. */
    public Sentence title(int stage) {
        return Sentence.of("figure.title." + name().toLowerCase(Locale.ROOT))
                .with("drawn", stage)
                .with("all", COMPLETE);
    }

    /** The title must be escaped for XML. */
    public String svg(int stage, String title) {
        return drawing.svg(stage, title);
    }
}
