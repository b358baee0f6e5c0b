package parlour.platform.view;

import java.util.List;

/**
 * A pasted list, sent as one text. Blank lines are kept, so that a line's position is its number. Tabs are kept too,
 * and every other kind of space is a plain one.
 */
public record Lines(List<String> entries) {}
