package parlour.clients.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            # typed,       Java's, LC_ALL,      LANG,        read
            --local,       en,     '',          '',          en
            --local,       fr,     '',          C.UTF-8,     fr
            --local,       en,     '',          es_MX.UTF-8, es
            --local,       en,     de_DE@euro,  es_MX.UTF-8, de
            --local,       en,     C,           es_MX.UTF-8, en
            --local,       ja,     '',          ja_JP.UTF-8, en
            --language=en, fr,     fr_FR.UTF-8, '',          en
            """)
    void theLanguageIsTheFlagsOrTheSystems(String typed, Locale ofJava, String all, String lang, Locale read) {
        assertThat(Options.parse(List.of(typed))
                        .language(ofJava, Map.of("LC_ALL", all, "LANG", lang))
                        .locale())
                .isEqualTo(read);
    }
}
