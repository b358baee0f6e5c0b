package parlour.rules.kind;

import java.util.List;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;

/** What a newcomer is told about a game. */
public interface Rules extends Printable {

    /** The whole numbers that an option allows. */
    record Range(int min, int max) {}

    String welcome();

    List<String> rules();

    /** The presets and options, as text. */
    String choices(Phrasebook book);

    @Override
    default String toText(Phrasebook book) {
        return welcome() + "\n\n- " + String.join("\n- ", rules()) + "\n\n" + choices(book);
    }
}
