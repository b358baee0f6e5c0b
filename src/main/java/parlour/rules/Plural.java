package parlour.rules;

/** A count with its noun, for messages. */
public final class Plural {

    private Plural() {}

    public static String of(int count, String one, String many) {
        return count + " " + (count == 1 ? one : many);
    }
}
