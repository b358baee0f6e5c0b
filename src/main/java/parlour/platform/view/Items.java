package parlour.platform.view;

import java.util.List;

/** A list that comes whole. */
public record Items<T extends Printable>(List<T> items) implements Printable {
    @Override
    public String toText() {
        return new Page<>(items, null).toText();
    }
}
