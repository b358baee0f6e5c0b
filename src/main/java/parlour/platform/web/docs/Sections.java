package parlour.platform.web.docs;

import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.tags.Tag;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Lays out the documents that Swagger UI shows. The one for generators keeps its controllers' tags, because a generated
 * client's classes are named after them.
 */
final class Sections {
    private record Section(String name, String description, String paths) {}

    /** These take operations out of their games' sections. The first that fits a path has it. */
    private static final List<Section> ACROSS_GAMES = List.of(
            new Section(
                    "Challenges",
                    "The same secrets for everyone: homework, races, guests and results",
                    "/\\w+/challenges.*|/join/.*|/qr"),
            new Section(
                    "Coach",
                    "Advice, reviews, and solving a board from elsewhere",
                    "/\\w+/(solve|\\{id}/(advice|review))"),
            new Section(
                    "Watching",
                    "Follow a game as it is played, or show it to others",
                    "/watch/.*|/\\w+/\\{id}/(events|watch)"),
            new Section("Batches", "Many games or guesses in one request, for bots", "/\\w+/(batch|guesses)"));

    /** The manual's order, after the games. */
    private static final List<String> ORDER = List.of(
            "Coach",
            "Players",
            "Standings",
            "Groups",
            "Word lists",
            "Challenges",
            "Watching",
            "Batches",
            "Service",
            "Operator");

    /** With {game} for each game's name. */
    private static final Set<String> TO_PLAY = Set.of(
            "GET /games",
            "GET /{game}/rules",
            "POST /{game}",
            "GET /{game}/{id}",
            "POST /{game}/{id}/guesses",
            "POST /{game}/{id}/hints",
            "POST /{game}/{id}/give-up");

    private Sections() {}

    static void followTheManual(OpenAPI api) {
        api.getPaths()
                .forEach((path, item) -> ACROSS_GAMES.stream()
                        .filter(section -> path.matches(section.paths()))
                        .findFirst()
                        .ifPresent(section -> item.readOperations()
                                .forEach(operation -> operation.setTags(List.of(section.name())))));
        List<Tag> tags = new ArrayList<>(api.getTags());
        for (Section section : ACROSS_GAMES) {
            tags.removeIf(tag -> tag.getName().equals(section.name()));
            tags.add(new Tag().name(section.name()).description(section.description()));
        }
        tags.sort(Comparator.comparingInt(tag -> ORDER.indexOf(tag.getName())));
        setTagsInUse(api, tags);
    }

    static void keepWhatPlays(OpenAPI api) {
        Set<String> games = api.getPaths().keySet().stream()
                .filter(path -> path.endsWith("/{id}/guesses"))
                .map(Sections::firstPart)
                .collect(Collectors.toSet());
        api.getPaths().forEach((path, item) -> {
            String pattern = games.contains(firstPart(path)) ? path.replaceFirst("^/\\w+", "/{game}") : path;
            for (PathItem.HttpMethod method : item.readOperationsMap().keySet()) {
                if (!TO_PLAY.contains(method + " " + pattern)) {
                    item.operation(method, null);
                }
            }
        });
        api.getPaths().values().removeIf(item -> item.readOperations().isEmpty());
        setTagsInUse(api, api.getTags());
    }

    private static String firstPart(String path) {
        return path.split("/", -1)[1];
    }

    private static void setTagsInUse(OpenAPI api, List<Tag> tags) {
        Set<String> used = api.getPaths().values().stream()
                .flatMap(item -> item.readOperations().stream())
                .flatMap(operation -> operation.getTags().stream())
                .collect(Collectors.toSet());
        api.setTags(tags.stream().filter(tag -> used.contains(tag.getName())).toList());
    }
}
