package parlour.rules;

import java.util.List;

/**
 * Advice on a board from elsewhere.
 *
 * @param listed whether the secret is sure to be among those that the coach counts
 * @param examples some of the secrets that fit
 */
public record Solution(Advice advice, boolean listed, List<String> examples) {
    public static final int MAX_EXAMPLES = 10;
}
