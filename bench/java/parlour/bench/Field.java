package parlour.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import parlour.testing.PackagedJar;

/**
 * Players for a load to play as, and a challenge for them.
 *
 * @param tokens the path of a file with a name and a token on each line
 */
record Field(String tokens, String challenge) {
    private static final int PLAYERS = 200;

    static Field on(PackagedJar service) throws IOException {
        var nobody = new Client(service, null, Client.JSON);
        List<String> lines = Stream.generate(Client::newName)
                .limit(PLAYERS)
                .map(name -> name + " " + nobody.signUp(name).token())
                .toList();
        String challenge = nobody.signUp(Client.newName()).post("/hangman/challenges", "{\"rounds\":10000}");
        return new Field(
                Files.write(Contender.scratch().resolve("tokens"), lines).toString(), Client.idIn(challenge));
    }
}
