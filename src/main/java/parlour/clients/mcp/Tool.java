package parlour.clients.mcp;

import java.util.List;
import java.util.function.BiFunction;
import parlour.people.account.Caller;
import parlour.platform.text.Sentence;
import parlour.platform.view.Printable;

/**
 * One operation for an agent.
 *
 * @param answers the types that its answer can have, which is one for each game that it serves
 */
record Tool<A>(
        String name,
        Effect effect,
        Sentence description,
        Class<A> arguments,
        List<Class<?>> answers,
        BiFunction<A, Caller, Printable> action) {}
