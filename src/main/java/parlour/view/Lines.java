package parlour.view;

import java.util.List;

/** A pasted list, sent as one text. Blank lines are kept, so that an entry's position is its line number. */
public record Lines(List<String> entries) {}
