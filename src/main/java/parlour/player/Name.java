package parlour.player;

import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;
import java.util.Optional;

/**
 * A valid name for a player.
 *
 * @param key the same for all spellings that differ only in case or Unicode form
 */
record Name(String text, String key) {

    static final String RULE = "'name' must have 2 to 32 letters, digits, _ or -.";

    private static final UnicodeSet FIRST = new UnicodeSet("[[[:L:][:Nd:]_\\-]-[:DI:]]").freeze();

    /** Many scripts write their vowels as marks. */
    private static final UnicodeSet LATER =
            new UnicodeSet("[[:Mn:][:Mc:]-[:DI:]]").addAll(FIRST).freeze();

    static Optional<Name> parse(String typed) {
        String text = Normalizer2.getNFCInstance().normalize(typed.strip());
        int length = text.codePointCount(0, text.length());
        if (length < 2 || length > 32 || !FIRST.contains(text.codePointAt(0)) || !LATER.containsAll(text)) {
            return Optional.empty();
        }
        return Optional.of(new Name(text, Normalizer2.getNFKCCasefoldInstance().normalize(text)));
    }

    /** {@code /players/me} is the caller. */
    boolean isReserved() {
        return key.equals("me");
    }
}
