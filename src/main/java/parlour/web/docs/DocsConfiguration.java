package parlour.web.docs;

import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.info.License;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import io.swagger.v3.oas.models.servers.Server;
import jakarta.servlet.ServletContext;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import parlour.web.errors.ProblemBody;

@Configuration(proxyBeanMethods = false)
class DocsConfiguration {
    private static final String TOKEN_HEADER_SCHEME = "tokenHeader";

    @Bean
    OpenAPI openApi(ServletContext servlet) {
        // With no host or scheme, which a proxy in front would change.
        String contextPath = servlet.getContextPath();
        return new OpenAPI()
                .addServersItem(new Server().url(contextPath.isEmpty() ? "/" : contextPath))
                .info(new Info()
                        .title("Parlour")
                        .version("1")
                        .license(new License().name("MIT").identifier("MIT"))
                        .description("""
                                Hangman and Mastermind. Start a game with `POST /hangman` or `POST /mastermind`, \
                                copy its `id`, and guess. No account is needed; for a record, saved games and \
                                challenges, get a token from `POST /players` and give it to **Authorize**.

                                Bodies are JSON or URL-encoded forms. Ask for `text/plain` to get a board to read. \
                                Agents can play over the Model Context Protocol at `/mcp`."""));
    }

    /** Offers the header {@code Parlour-Token} wherever a token is taken, so that Swagger UI can send it. */
    @Bean
    OpenApiCustomizer tokenBesideAProxysPassword() {
        return api -> {
            api.schemaRequirement(
                    TOKEN_HEADER_SCHEME,
                    new SecurityScheme()
                            .type(SecurityScheme.Type.APIKEY)
                            .in(SecurityScheme.In.HEADER)
                            .name("Parlour-Token")
                            .description("The same token, for when a proxy needs Authorization for its own password."));
            api.getPaths().values().stream()
                    .flatMap(path -> path.readOperations().stream())
                    .filter(operation -> operation.getSecurity() != null
                            && !operation.getSecurity().isEmpty())
                    .forEach(operation ->
                            operation.addSecurityItem(new SecurityRequirement().addList(TOKEN_HEADER_SCHEME)));
        };
    }

    @Bean
    OpenApiCustomizer problemSchema() {
        return api -> ModelConverters.getInstance(true).read(ProblemBody.class).forEach(api::schema);
    }
}
