package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;

import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.Keys;
import parlour.people.group.Club;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith({RunningParlour.class, InBrowser.class})
class ReadersLanguagePageTest {
    private static final Set<String> ENGLISH_ONLY = new HashSet<>(wordsOf("en"));

    static {
        ENGLISH_ONLY.removeAll(wordsOf("es"));
    }

    @Test
    void aChildWhoReadsOnlySpanishJoinsPlaysAndFindsHerselfOnTheBoard(Visitor child) {
        Api host = Api.newPlayer();
        var club =
                new Club(host, host.post("/groups", Map.of("title", "Cuarto B")).path("id"));
        child.browser().useLanguage("es-MX");
        child.opens(club.path());
        child.taps("[name=way][value=new]");
        child.fills("name", "Lucía");
        child.fills("pin", "12" + Keys.ENTER);
        child.sees("label:has([name=pin]) + .refusal", "4", "8");
        meetsNoEnglish(child);
        child.fills("pin", "2718" + Keys.ENTER);
        child.clicks("Jugar");
        child.finds(".game-table");
        meetsNoEnglish(child);

        child.clicks("Jugar ya");
        child.sees(".keyboard", "Ñ");
        child.fills("guess", "7" + Keys.ENTER);
        child.sees(".status", "letra");
        meetsNoEnglish(child);
        child.fills("guess", Secrets.of(child.path()) + Keys.ENTER);
        child.sees(".ending", "¡Ganaste!");
        child.clicks("Repasar mi partida");
        child.finds(".review");
        meetsNoEnglish(child);

        child.clicks("Mastermind");
        child.clicks("Empezar");
        child.clicks("Probar");
        child.sees(".status", "Un intento necesita 4 fichas.");
        meetsNoEnglish(child);
        child.types(Secrets.of(child.path()), Keys.ENTER);
        child.clicks("Repasar mi partida");
        child.finds(".review");
        meetsNoEnglish(child);

        child.clicks("Clasificación");
        child.sees(".you", "Lucía (tú)");
        meetsNoEnglish(child);
        child.meetsNoBarrier();
        assertThat(child.finds("html").getDomAttribute("lang")).isEqualTo("es");
        assertThat(child.driver().executeScript("""
                        return performance.getEntriesByType("resource")
                          .flatMap(({ name }) => name.match(/(?<=\\/text\\/)\\w+(?=\\/)/) ?? [])""")).asInstanceOf(LIST).containsOnly("es");
    }

    @Test
    void theWordsFollowASwitchUntilTheyAreChosenApartAndBothAreRemembered(Visitor visitor) {
        visitor.browser().useLanguage("nl");
        visitor.opens("/hangman");
        visitor.clicks("Easy");
        visitor.taps("#language [value=de]");
        visitor.sees(".rules", "Spielregeln", "Buchstabe");
        visitor.finds("[name=category] [value=tiere]");
        visitor.taps("[name=language] [value=es]");
        visitor.taps("[value=animales]");
        visitor.clicks("Los geht’s");
        visitor.sees(".tally", "Spanisch", "Tiere", "NOCH 8 LEBEN");

        visitor.opens("/");
        visitor.clicks("Neues Spiel");
        visitor.sees(".tally", "Spanisch");
        visitor.taps("#language [value=fr]");
        visitor.sees(".tally", "Espagnol", "animaux");
        visitor.opens("/hangman/daily");
        assertThat(Api.anonymous().get(visitor.path()).<String>path("language")).isEqualTo("fr");
    }

    private static void meetsNoEnglish(Visitor visitor) {
        assertThat(visitor.plainWords())
                .isNotEmpty()
                .filteredOn(word -> ENGLISH_ONLY.contains(word.toLowerCase(Locale.ROOT)))
                .isEmpty();
        assertThat(visitor.overflows()).isEmpty();
    }

    private static Set<String> wordsOf(String language) {
        return Stream.of(PageText.ofPage(language), PageText.ofService(language))
                .flatMap(entries -> entries.values().stream())
                .map(entry -> PageText.withText(entry, text -> text, _ -> " "))
                .flatMap(text -> Pattern.compile("\\p{L}+").matcher(text).results())
                .map(MatchResult::group)
                .map(word -> word.toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
    }
}
