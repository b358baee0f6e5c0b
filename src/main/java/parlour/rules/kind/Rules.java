package parlour.rules.kind;

import static java.util.stream.Collectors.joining;

import java.util.List;
import parlour.platform.text.Phrasebook;
import parlour.platform.text.Sentence;
import parlour.platform.view.Printable;

/** What a newcomer is told about a game. */
public interface Rules extends Printable {

    /** The whole numbers that an option allows. */
    record Range(int min, int max) {}

    Sentence welcome();

    List<Sentence> rules();

    /** The presets and options, as text. */
    String choices(Phrasebook book);

    @Override
    default String toText(Phrasebook book) {
        return book.say(welcome()) + "\n"
                + rules().stream().map(rule -> "\n- " + book.say(rule)).collect(joining()) + "\n\n" + choices(book);
    }
}
