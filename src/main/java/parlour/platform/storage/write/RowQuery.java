package parlour.platform.storage.write;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.hibernate.LockMode;
import org.hibernate.StatelessSession;

/** One query for rows by their ids. Over several tables it is a join, which finds nothing unless each has a row. */
record RowQuery(String hql, List<Object> parameters) {
    static RowQuery of(Map<Class<? extends Row>, List<Object>> idsByTable) {
        List<String> aliases = new ArrayList<>();
        var tables = new StringJoiner(", ");
        var conditions = new StringJoiner(" and ");
        List<Object> parameters = new ArrayList<>();
        idsByTable.forEach((table, ids) -> {
            String alias = "t" + aliases.size();
            aliases.add(alias);
            tables.add(table.getName() + " " + alias);
            List<String> places = new ArrayList<>();
            for (int i = 0; i < placesFor(ids.size()); i++) {
                parameters.add(ids.get(i % ids.size()));
                places.add("?" + parameters.size());
            }
            conditions.add("id(" + alias + ")" + oneOf(places));
        });
        return new RowQuery(
                "select " + String.join(", ", aliases) + " from " + tables + " where " + conditions, parameters);
    }

    List<Row> run(StatelessSession session, LockMode lock) {
        var query = session.createSelectionQuery(hql, Object[].class).setHibernateLockMode(lock);
        for (int i = 0; i < parameters.size(); i++) {
            query.setParameter(i + 1, parameters.get(i));
        }
        return query.list().stream().flatMap(Stream::of).map(Row.class::cast).toList();
    }

    /** Hibernate takes a lone parameter in brackets for a list, and then plans the query anew each time. */
    private static String oneOf(List<String> places) {
        return places.size() == 1 ? " = " + places.get(0) : " in (" + String.join(", ", places) + ")";
    }

    /** The next power of two, so that Hibernate and the database have few statements to plan and keep. */
    private static int placesFor(int ids) {
        return Integer.highestOneBit(2 * ids - 1);
    }
}
