package parlour.clients.terminal;

import java.util.List;
import tools.jackson.databind.JsonNode;

/** A game that the service offers. Playing one takes no knowledge of it. */
record OfferedGame(String name, String title, boolean hints, boolean coach) {

    static List<OfferedGame> allOf(ApiClient api) {
        JsonNode items;
        try {
            items = api.getPublic("/games").path("items");
        } catch (Failure failure) {
            throw failure.is("not-found") ? api.stranger() : failure;
        }
        if (items.isEmpty()) {
            throw api.stranger();
        }
        return items.valueStream()
                .map(item -> new OfferedGame(
                        item.path("name").asString(),
                        item.path("title").asString(),
                        item.path("hints").asBoolean(),
                        item.path("coach").asBoolean()))
                .toList();
    }

    Choice asChoice() {
        return new Choice(name, Screen.verbatim(title));
    }

    String path() {
        return "/" + name;
    }

    String pathOf(JsonNode game) {
        return path() + "/" + game.path("id").asString();
    }
}
