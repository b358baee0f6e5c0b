package parlour.clients.terminal;

import parlour.platform.text.Sentence;

/** @param name the same in every language */
record Choice(String name, Sentence label) {
    static final Choice YES = new Choice("yes", Sentence.of("terminal.yes"));
    static final Choice NO = new Choice("no", Sentence.of("terminal.no"));
}
