package parlour.platform.web.docs;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.info.License;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import io.swagger.v3.oas.models.servers.Server;
import jakarta.servlet.ServletContext;
import java.util.Set;
import org.springdoc.core.customizers.GlobalOpenApiCustomizer;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.models.GroupedOpenApi;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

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
                                copy its `id`, and guess. No account is needed. Players, classes, challenges and the coach \
                                are under **Everything**, in the menu at the top of Swagger UI: get a token from \
                                `POST /players` there, and give it to **Authorize**.

                                Bodies are JSON or URL-encoded forms. Ask for `text/plain` to get a board to read. \
                                `Accept-Language` chooses the language of every sentence, but not of a game's word. \
                                Agents can play over the Model Context Protocol at `/mcp`. Generate clients from \
                                `/v3/api-docs`."""));
    }

    /** Offers the header {@code Parlour-Token} wherever a token is taken, so that Swagger UI can send it. */
    @Bean
    GlobalOpenApiCustomizer tokenBesideAProxysPassword() {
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

    /** What Swagger UI opens on. */
    @Bean
    GroupedOpenApi play() {
        return GroupedOpenApi.builder()
                .group("play")
                .displayName("Play a game")
                .pathsToMatch("/**")
                .addOpenApiCustomizer(Sections::keepWhatPlays)
                .build();
    }

    /** All operations for Swagger UI, with every type that an answer comes in, to choose from. */
    @Bean
    GroupedOpenApi everyType() {
        return GroupedOpenApi.builder()
                .group("every-type")
                .displayName("Everything")
                .pathsToMatch("/**")
                .addOpenApiCustomizer(Sections::followTheManual)
                .build();
    }

    /** The document for generators has JSON alone where there is a choice, or each answer would be "a game or a string". */
    @Bean
    OpenApiCustomizer jsonAlone() {
        return api -> api.getPaths().values().stream()
                .flatMap(path -> path.readOperations().stream())
                .flatMap(operation -> operation.getResponses().values().stream())
                .map(ApiResponse::getContent)
                .filter(types -> types != null && types.containsKey(APPLICATION_JSON_VALUE))
                .forEach(types -> types.keySet().retainAll(Set.of(APPLICATION_JSON_VALUE)));
    }
}
