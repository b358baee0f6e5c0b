package parlour.platform.web;

import java.util.Map;
import parlour.people.group.Club;
import parlour.testing.Api;
import parlour.testing.OpenApi.Operation;

/** A new player who has whatever an operation's path refers to. */
final class Visitor {

    final Api api = Api.newPlayer();

    /** The first whom the operation names. */
    Api callerOf(Operation operation) {
        return operation.docs().at("/security/0").has("operator") ? Api.operator() : api;
    }

    /** The operation's path, with values on which a correct request succeeds. */
    String pathFor(Operation operation) {
        String path = operation.path();
        if (path.equals("/tokens/current")) {
            api.put("/players/me/password", Map.of("password", "a way back in"));
        }
        if (path.equals("/join/{code}")) {
            return "/join/"
                    + api.post("/hangman/challenges", Map.of("rounds", 1, "race", true))
                            .path("joinCode");
        }
        return (path.contains("{id}") ? path.replace("{id}", idFor(path)) : path)
                .replace("{name}", api.name())
                .replace("{key}", "user-1")
                .replaceFirst("^/qr$", "/qr?text=http://localhost/")
                .replace("{game}", "hangman")
                .replace("{figure}", "snowman")
                .replace("{stage}", "7");
    }

    private String idFor(String path) {
        String collection = path.substring(0, path.indexOf("/{id}"));
        if (collection.equals("/groups")) {
            Club club = Club.hostedBy(api);
            club.put("user-1", "Ada");
            return club.id();
        }
        if (collection.equals("/watch")) {
            return api.post(api.newGame("hangman", Map.of()) + "/watch").path("id");
        }
        if (collection.endsWith("/challenges")) {
            String id = api.post(collection, Map.of("rounds", 2, "race", path.matches(".*/(start|again)")))
                    .path("id");
            api.post(collection + "/" + id + "/players");
            return id;
        }
        if (collection.endsWith("/lists")) {
            return api.post(collection, Map.of("list", "cat")).path("id");
        }
        String id = api.post(collection, Map.of("difficulty", "easy", "seed", "visitor"))
                .path("id");
        if (path.endsWith("/review")) {
            api.post(collection + "/" + id + "/give-up");
        }
        return id;
    }
}
