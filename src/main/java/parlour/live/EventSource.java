package parlour.live;

/** Events that a caller has been allowed. */
public interface EventSource {

    /** Sends the first at once, and the others until the stream closes. */
    void into(EventStream stream);
}
