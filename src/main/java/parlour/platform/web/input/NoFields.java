package parlour.platform.web.input;

/** The body of a request that takes none. Reading it refuses any field, which would otherwise be ignored. */
public record NoFields() {}
