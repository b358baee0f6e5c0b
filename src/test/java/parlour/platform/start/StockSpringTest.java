package parlour.platform.start;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.RestAssured;
import io.restassured.response.Response;
import jakarta.persistence.EntityManager;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Size;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.hibernate.Session;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import parlour.testing.Parlour;

/** What someone who knows Spring would add to the service works as Spring's documentation says. */
class StockSpringTest {

    private static final CountDownLatch SCHEDULED = new CountDownLatch(1);

    private static Parlour parlour;

    @BeforeAll
    static void start(@TempDir Path data) {
        parlour = Parlour.start(
                data,
                "--stock-spring-test=true",
                "--management.endpoints.web.exposure.include=health,info,metrics,prometheus,loggers,flyway");
    }

    @AfterAll
    static void stop() {
        parlour.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /added          | {"title": "a secret"} | 'title' size must be between 0 and 3.
            /added/at?page=1  | {"title": "a secret"} | 'title' size must be between 0 and 3.
            /added/at?page=10 | {"title": "ok"}       | 'page' must be less than or equal to 9.
            """)
    void aFailedValidationIsAProblemThatNamesTheFieldAndNotItsValue(String path, String body, String detail) {
        Response answer = post(path, body);

        assertThat(answer.statusCode()).isEqualTo(400);
        assertThat(answer.contentType()).isEqualTo("application/problem+json");
        assertThat(answer.asString())
                .contains("invalid-request", '"' + detail + '"')
                .doesNotContain("a secret");
    }

    @ParameterizedTest
    @CsvSource({"en, must be less than", "ja, must be less than", "es, debe ser menor", "fr, doit être inférieur"})
    void aFailedValidationIsInTheReadersLanguageWhateverTheMachines(String language, String words) {
        Locale machine = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            Response answer = RestAssured.given()
                    .header("Accept-Language", language)
                    .contentType("application/json")
                    .body("{}")
                    .post(parlour.url() + "/added/at?page=10");

            assertThat(answer.asByteArray())
                    .asString(UTF_8)
                    .contains(words, "\"field\":\"page\"", "\"constraint\":\"Max\"");
        } finally {
            Locale.setDefault(machine);
        }
    }

    @Test
    void aValidBodyPasses() {
        assertThat(post("/added", "{\"title\": \"ok\"}").asString()).isEqualTo("ok");
    }

    @Test
    void aReadOnlyTransactionIsOpened() {
        assertThat(parlour.bean(Added.class).transaction()).containsExactly(true, true, true);
    }

    @Test
    void aScheduledMethodRunsThoughNothingAsksForItsBean() throws InterruptedException {
        assertThat(SCHEDULED.await(1, TimeUnit.MINUTES)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"info,{", "metrics,jvm.memory.used", "prometheus,hikaricp_connections", "loggers,ROOT", "flyway,V1__"})
    void anActuatorEndpointAnswersOnceItIsExposed(String endpoint, String text) {
        Response answer = RestAssured.get(parlour.url() + "/actuator/" + endpoint);

        assertThat(answer.statusCode()).isEqualTo(200);
        assertThat(answer.asString()).contains(text);
    }

    @Test
    void aSearchByTypeDoesNotWaitForAThreadThatIsMakingABean() throws Exception {
        var context = (GenericApplicationContext) parlour.context();
        var making = new Semaphore(0);
        var finish = new Semaphore(0);
        context.registerBean("slow", Object.class, () -> {
            making.release();
            finish.acquireUninterruptibly();
            return new Object();
        });
        new Thread(() -> context.getBean("slow")).start();
        making.acquire();
        try {
            var search = CompletableFuture.supplyAsync(() -> context.getBeanNamesForType(Semaphore.class));
            assertThat(search.get(30, TimeUnit.SECONDS)).isEmpty();
        } finally {
            finish.release();
        }
    }

    private static Response post(String path, String body) {
        return RestAssured.given().contentType("application/json").body(body).post(parlour.url() + path);
    }

    record Titled(@Size(max = 3) String title) {}

    @RestController
    @ConditionalOnProperty("stock-spring-test")
    static class Added {

        private final EntityManager entities;

        Added(EntityManager entities) {
            this.entities = entities;
        }

        @PostMapping("/added")
        String body(@Valid @RequestBody Titled body) {
            return body.title();
        }

        @PostMapping("/added/at")
        String parameter(@Max(9) @RequestParam int page, @Valid @RequestBody Titled body) {
            return body.title() + page;
        }

        @Transactional(readOnly = true)
        List<Boolean> transaction() {
            return List.of(
                    TransactionSynchronizationManager.isActualTransactionActive(),
                    TransactionSynchronizationManager.isCurrentTransactionReadOnly(),
                    entities.unwrap(Session.class).isDefaultReadOnly());
        }

        @Scheduled(initialDelay = 0)
        void tick() {
            SCHEDULED.countDown();
        }
    }
}
