package parlour.platform.view;

/** An answer that also comes as {@code text/plain}, laid out for a terminal. */
public interface Printable {

    String toText();
}
