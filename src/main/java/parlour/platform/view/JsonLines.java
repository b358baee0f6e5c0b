package parlour.platform.view;

import java.util.stream.Stream;

/** An answer of any length, written as one JSON value on each line while it is being read from storage. */
public record JsonLines(Stream<?> values) {}
