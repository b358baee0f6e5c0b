package parlour.clients.terminal;

import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** A challenge at the prompt: who is playing, one round after another, and the standings. */
record Challenge(Remote remote, Screen screen, Kind kind, String path) {

    void play() {
        JsonNode challenge = remote.get(path);
        screen.paragraph(challenge.path("title").asString());
        if (!remote.hasToken() && !signUp()) {
            return;
        }
        screen.say(
                "You are playing as " + remote.get("/players/me").path("name").asString() + ".");
        try {
            playRounds(challenge.path("rounds").asInt());
        } catch (Failure failure) {
            if (!failure.is("challenge-complete")) {
                throw failure;
            }
        }
        screen.paragraph(remote.text(path));
    }

    private void playRounds(int rounds) {
        boolean more = true;
        while (more) {
            JsonNode round = remote.create(path + "/games", Map.of());
            var match = new Match(remote, screen, kind, kind.pathOf(round));
            more = match.playToTheEnd() && round.path("round").asInt() < rounds && match.wantsMore("Next round?");
        }
    }

    /** False if the player leaves first. */
    private boolean signUp() {
        screen.say("Choose a name for the standings. If you have one, /quit and set PARLOUR_TOKEN.");
        for (Optional<String> name = screen.ask("Name"); name.isPresent(); name = screen.ask("Name")) {
            try {
                String token = remote.create("/players", Map.of("name", name.get()))
                        .path("token")
                        .asString();
                remote.use(token);
                screen.say("Keep this to play under that name again: PARLOUR_TOKEN=" + token);
                return true;
            } catch (Failure failure) {
                screen.say(failure.text());
            }
        }
        return false;
    }
}
