package parlour.games.hangman.engine;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;

/** A picture in ten parts, as text and as SVG. */
final class Drawing {

    private final List<String> texts;
    private final List<String> shapes;

    /**
     * @param picture the complete text picture
     * @param parts laid over the picture, the part ({@code 0} to {@code 9}) that each character belongs to
     * @param shapes the SVG elements of each part
     */
    Drawing(String picture, String parts, List<String> shapes) {

        this.shapes = List.copyOf(shapes);
        this.texts = IntStream.rangeClosed(0, Figure.COMPLETE)
                .mapToObj(stage -> partOf(picture, parts, stage))
                .toList();
    }

    String text(int stage) {
        return texts.get(stage);
    }

    /** The picture has its own background, so that it shows on light and dark pages alike. */
    String svg(int stage, String title) {
        return """
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200" width="200" height="200" role="img">
                <title>%s</title>
                <rect width="200" height="200" rx="16" fill="#e6eef5"/>
                <g fill="none" stroke="#27323d" stroke-width="4" stroke-linecap="round" stroke-linejoin="round">
                %s
                </g>
                </svg>
                """.formatted(title, String.join("\n", shapes.subList(0, stage)));
    }

    private static String partOf(String picture, String parts, int stage) {
        var drawn = new StringBuilder(picture);
        for (int i = 0; i < picture.length(); i++) {
            if (parts.charAt(i) - '0' >= stage) {
                drawn.setCharAt(i, ' ');
            }
        }
        return drawn.toString().lines().map(String::stripTrailing).collect(joining("\n"));
    }
}
