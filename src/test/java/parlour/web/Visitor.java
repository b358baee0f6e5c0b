package parlour.web;

import java.util.Map;
import parlour.testing.Api;
import parlour.testing.OpenApi.Operation;

/** A new player who has whatever an operation's path refers to. */
final class Visitor {

    final Api api = Api.newPlayer();

    /** The operation's path, with values on which a correct request succeeds. */
    String pathFor(Operation operation) {
        String path = operation.path();
        return (path.contains("{id}") ? path.replace("{id}", idFor(path)) : path)
                .replace("{name}", api.name())
                .replace("{game}", "hangman")
                .replace("{figure}", "snowman")
                .replace("{stage}", "7");
    }

    private String idFor(String path) {
        String collection = path.substring(0, path.indexOf("/{id}"));
        if (collection.endsWith("/challenges")) {
            return api.post(collection, Map.of("rounds", 2)).path("id");
        }
        String id = api.post(collection, Map.of("difficulty", "easy", "seed", "visitor"))
                .path("id");
        if (path.endsWith("/review")) {
            api.post(collection + "/" + id + "/give-up");
        }
        return id;
    }
}
