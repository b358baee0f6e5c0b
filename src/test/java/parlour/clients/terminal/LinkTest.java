package parlour.clients.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkTest {

    @ParameterizedTest
    @CsvSource(textBlock = """
            localhost:8080,                                      http://localhost:8080, ''
            http://host/games/,                                  http://host/games,     ''
            http://host/#/,                                      http://host,           ''
            http://host/hangman/01a2de79-7179,                   http://host,           /hangman/01a2de79-7179
            https://host/games/hangman/challenges/01a2de79-7179, https://host/games,    /hangman/challenges/01a2de79-7179
            http://host/#/hangman/01a2de79-7179/,                http://host,           /hangman/01a2de79-7179
            http://host/games/#/hangman/challenges/01a2,         http://host/games,     /hangman/challenges/01a2
            http://host/index.html?from=chat#/mastermind/daily,  http://host,           /mastermind/daily
            """)
    void anAddressIsAServiceAndAPathThere(String typed, String service, String path) {
        assertThat(Link.parse(typed)).isEqualTo(new Link(service, path));
    }
}
