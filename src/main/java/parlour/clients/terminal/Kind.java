package parlour.clients.terminal;

import java.util.List;
import tools.jackson.databind.JsonNode;

/** A game that the service offers. The client knows no game by itself. */
record Kind(String name, boolean hints, boolean coach) {

    static List<Kind> offeredBy(Remote remote) {
        JsonNode items;
        try {
            items = remote.get("/games").path("items");
        } catch (Failure failure) {
            throw failure.is("not-found") ? remote.stranger() : failure;
        }
        if (items.isEmpty()) {
            throw remote.stranger();
        }
        return items.valueStream()
                .map(item -> new Kind(
                        item.path("name").asString(),
                        item.path("hints").asBoolean(),
                        item.path("coach").asBoolean()))
                .toList();
    }

    String path() {
        return "/" + name;
    }

    String pathOf(JsonNode game) {
        return path() + "/" + game.path("id").asString();
    }
}
