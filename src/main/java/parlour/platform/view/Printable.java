package parlour.platform.view;

import parlour.platform.text.Phrasebook;

/** An answer that also comes as {@code text/plain}, laid out for a terminal. */
public interface Printable {

    String toText(Phrasebook book);
}
