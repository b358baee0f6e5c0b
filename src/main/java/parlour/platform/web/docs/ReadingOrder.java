package parlour.platform.web.docs;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Paths;
import io.swagger.v3.oas.models.security.SecurityScheme;
import io.swagger.v3.oas.models.tags.Tag;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.Function;
import org.springdoc.core.customizers.GlobalOpenApiCustomizer;
import org.springframework.stereotype.Component;

/** Orders the document as a newcomer needs it: the games first, and in each how to start, how to guess, then the rest. */
@Component
class ReadingOrder implements GlobalOpenApiCustomizer {

    private static final List<String> STEPS =
            List.of("/\\w+", "/\\w+/\\{id}/guesses", "/\\w+/\\{id}.*", "/\\w+/(rules|daily)", ".*");

    @Override
    public void customise(OpenAPI api) {
        api.setTags(api.getTags().stream()
                .sorted(comparing((Tag tag) -> !isGame(tag, api)).thenComparing(Tag::getName))
                .toList());
        var ordered = new Paths();
        api.getPaths().keySet().stream()
                .sorted(comparingInt(ReadingOrder::step).thenComparing(Function.identity()))
                .forEach(path -> ordered.addPathItem(path, api.getPaths().get(path)));
        api.setPaths(ordered);

        // Swagger UI's Authorize offers them in this order, and most people need only the token.
        var schemes = new TreeMap<String, SecurityScheme>(
                comparing((String name) -> !name.startsWith("token")).thenComparing(Function.identity()));
        schemes.putAll(api.getComponents().getSecuritySchemes());
        api.getComponents().setSecuritySchemes(schemes);
    }

    private static boolean isGame(Tag tag, OpenAPI api) {
        return api.getPaths().containsKey("/" + tag.getName().toLowerCase(Locale.ROOT) + "/{id}/guesses");
    }

    private static int step(String path) {
        return (int) STEPS.stream().takeWhile(step -> !path.matches(step)).count();
    }
}
