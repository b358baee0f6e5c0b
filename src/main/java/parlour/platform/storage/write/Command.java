package parlour.platform.storage.write;

import parlour.platform.problem.Refusal;

/**
 * One change to stored data. It may be run again after a rollback, so it locks what it changes, changes nothing but the
 * database, and returns values rather than entities. If it throws a {@link Refusal}, nothing that it did is stored.
 */
@FunctionalInterface
public interface Command<T> {
    T run(Transaction tx);
}
