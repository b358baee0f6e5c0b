package parlour.platform.view;

import java.util.List;
import parlour.platform.text.Phrasebook;

/** A list that comes whole. */
public record Items<T extends Printable>(List<T> items) implements Printable {
    @Override
    public String toText(Phrasebook book) {
        return new Page<>(items, null).toText(book);
    }
}
