package parlour.platform.storage.write;

import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.hibernate.autoconfigure.HibernateJpaAutoConfiguration;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.orm.jpa.SharedEntityManagerCreator;
import parlour.platform.storage.Database;
import parlour.platform.storage.Pool;
import parlour.platform.storage.StorageConfiguration;
import parlour.platform.storage.h2.Backups;

/** The storage package alone, with one table of numbered notes. */
public final class Notes implements AutoCloseable {

    public final Writer writer;
    private final ConfigurableApplicationContext context;

    private final JdbcTemplate jdbc;

    public Notes(String... settings) {
        this(context -> {}, settings);
    }

    public Notes(Database database, String... settings) {
        this(
                context -> context.addBeanFactoryPostProcessor(beans -> beans.registerSingleton("database", database)),
                settings);
    }

    private Notes(ApplicationContextInitializer<ConfigurableApplicationContext> initializer, String... settings) {
        var quiet = Stream.of(
                "--spring.main.lazy-initialization=false",
                "--logging.level.parlour=off",
                "--logging.level.root=off",
                "--logging.level.com.zaxxer.hikari=off");
        context = new SpringApplicationBuilder(Storage.class)
                .web(WebApplicationType.NONE)
                .initializers(initializer)
                .run(Stream.concat(quiet, Stream.of(settings)).toArray(String[]::new));
        writer = context.getBean(Writer.class);

        jdbc = new JdbcTemplate(context.getBean(Pool.class));
        run(tx -> tx.executeSql("create table if not exists note (id int primary key, body varchar)"));
    }

    public <T> T write(Command<T> command) {
        return writer.write(Payer.NOBODY, command);
    }

    public void run(Consumer<Transaction> command) {
        writer.run(Payer.NOBODY, Scope.SMALL, command);
    }

    public static int add(Transaction tx, int id) {
        tx.executeSql("insert into note values (" + id + ", repeat('x', 100))");
        return id;
    }

    public List<Integer> ids() {
        return jdbc.queryForList("select id from note order by id", Integer.class);
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    @Override
    public void close() {
        context.close();
    }

    /** Not a @Configuration, so that the real application's scan passes it by. */
    @Import({StorageConfiguration.class, Committer.class, Writer.class, Backups.class})
    @ImportAutoConfiguration(HibernateJpaAutoConfiguration.class)
    static class Storage {

        @Bean
        EntityManager entities(EntityManagerFactory factory) {
            return SharedEntityManagerCreator.createSharedEntityManager(factory);
        }
    }
}
