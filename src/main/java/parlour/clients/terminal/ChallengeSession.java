package parlour.clients.terminal;

import java.util.Map;
import java.util.Optional;
import parlour.platform.text.Sentence;
import tools.jackson.databind.JsonNode;

/** A challenge at the prompt: who is playing, one round after another, and the standings. */
record ChallengeSession(ApiClient api, Screen screen, OfferedGame kind, String path) {

    void play() {
        JsonNode challenge = api.get(path);
        screen.paragraph(challenge.path("title").asString());
        if (!api.hasToken() && !joinAsGuest()) {
            return;
        }
        // A guest has a row from the start, and no account to ask.
        JsonNode you = api.get(path + "?limit=1").path("you");
        JsonNode player = you.isObject() ? you : api.get("/players/me");
        screen.say(Sentence.of("terminal.playing-as")
                .with("name", player.path("name").asString()));
        try {
            playRounds(challenge.path("rounds").asInt());
        } catch (Failure failure) {
            if (!failure.is("challenge-complete")) {
                throw failure;
            }
        }
        screen.paragraph(api.text(path));
    }

    private void playRounds(int rounds) {
        boolean more = true;
        while (more) {
            JsonNode round = api.create(path + "/games", Map.of());
            var session = new GameSession(api, screen, kind, kind.pathOf(round));
            more = session.playToTheEnd()
                    && round.path("round").asInt() < rounds
                    && session.wantsMore(Sentence.of("terminal.next-round"));
        }
    }

    /** False if the player leaves first. */
    private boolean joinAsGuest() {
        screen.say(Sentence.of("terminal.choose-name"));
        Sentence prompt = Sentence.of("terminal.name");
        for (Optional<String> name = screen.ask(prompt); name.isPresent(); name = screen.ask(prompt)) {
            try {
                String token = api.create(path + "/guests", Map.of("name", name.get()))
                        .path("token")
                        .asString();
                api.use(token);
                screen.say(Sentence.of("terminal.keep-token").with("token", token));
                return true;
            } catch (Failure failure) {
                screen.say(failure.why());
            }
        }
        return false;
    }
}
