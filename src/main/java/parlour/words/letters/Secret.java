package parlour.words.letters;

import com.ibm.icu.lang.UCharacter;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import parlour.platform.problem.Problem;

/**
 * A word or phrase, cut into characters once so that no later version of Unicode cuts it differently.
 *
 * @param shape one mark for each {@code char} of the text: {@code L} starts a letter, {@code .} starts a character
 *     that shows from the beginning, and {@code +} continues either
 */
public record Secret(String text, String shape) {

    public static final int MAX_CODE_POINTS = 100;

    private static final Pattern SPACES = Pattern.compile("\\p{Zs}+");

    /** One character of the secret. */
    public record Cell(String text, boolean isLetter) {}

    /** Makes the secret for a word or a phrase, without what draws nothing, such as a soft hyphen. */
    public static Secret of(String wordOrPhrase, Alphabet alphabet) {
        String visible = Characters.of(wordOrPhrase).stream()
                .filter(character -> !Characters.isInvisible(character))
                .collect(Collectors.joining());
        String spaced = SPACES.matcher(visible).replaceAll(" ").strip();
        String text = Normalizer.normalize(spaced, Normalizer.Form.NFC);
        if (text.codePointCount(0, text.length()) > MAX_CODE_POINTS) {
            throw Problem.INVALID_REQUEST.because("word.too-long").field("word").with("max", MAX_CODE_POINTS);
        }
        var shape = new StringBuilder();
        Spelling spelling = alphabet.spelling();
        for (String character : Characters.of(text)) {
            shape.append(spelling.isLetter(character) ? 'L' : '.').append("+".repeat(character.length() - 1));
        }
        if (shape.indexOf("L") < 0) {
            throw Problem.INVALID_REQUEST.because("word.no-letter").field("word");
        }
        return new Secret(text, shape.toString());
    }

    /** How many cells a word has. */
    public static int lengthOf(String word) {
        return Characters.areSingle(word) ? word.length() : Characters.of(word).size();
    }

    public List<Cell> cells() {
        List<Cell> cells = new ArrayList<>(text.length());
        int start = 0;
        for (int end = 1; end <= text.length(); end++) {
            if (end == text.length() || shape.charAt(end) != '+') {
                cells.add(new Cell(text.substring(start, end), shape.charAt(start) == 'L'));
                start = end;
            }
        }
        return cells;
    }

    public int letterCount() {
        int count = 0;
        for (int i = 0; i < shape.length(); i++) {
            count += shape.charAt(i) == 'L' ? 1 : 0;
        }
        return count;
    }

    /** Whether it reads from the right, which its first letter decides. */
    public boolean isRightToLeft() {
        int direction = UCharacter.getDirection(text.codePointAt(shape.indexOf('L')));
        return direction == UCharacter.RIGHT_TO_LEFT || direction == UCharacter.RIGHT_TO_LEFT_ARABIC;
    }

    public boolean isPhrase() {
        return text.contains(" ");
    }
}
