package parlour.clients.page;

import static com.ibm.icu.text.MessagePattern.Part.Type.ARG_NAME;
import static com.ibm.icu.text.MessagePattern.Part.Type.ARG_SELECTOR;
import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.MessageFormat;
import com.ibm.icu.util.ULocale;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import parlour.testing.RunningParlour;
import tools.jackson.databind.json.JsonMapper;

/** The page reads ICU's syntax itself, and must read it as ICU does. */
@ExtendWith({RunningParlour.class, InBrowser.class})
class MessageFormatPageTest {
    /** Every plural form. None has four digits, which ICU4J's MessageFormat groups in Spanish although CLDR does not. */
    private static final List<Integer> NUMBERS = List.of(0, 1, 2, 3, 11, 21, 12_345, 1_000_000);

    record Sample(String entry, Map<String, Object> values, String locale) {
        /** To ICU, a tag is text like any other. */
        String byIcu() {
            return new MessageFormat(entry, ULocale.forLanguageTag(locale))
                    .format(values)
                    .replaceAll("</?\\w+>", "");
        }
    }

    @Test
    void everyEntryReadsAsIcuWordsIt(Visitor visitor) {
        List<Sample> samples = PageText.languages().keySet().stream()
                .map(PageText::ofPage)
                .flatMap(entries -> entries.values().stream().flatMap(entry -> samplesOf(entry, entries.get("locale"))))
                .distinct()
                .toList();
        visitor.opens("/");

        var byPage = (List<?>)
                visitor.driver().executeScript("""
                return import(`${location.origin}/page/core/message-format.js`).then(({ format }) =>
                  JSON.parse(arguments[0]).map(({ entry, values, locale }) =>
                    [format(entry, values, locale)].flat(Infinity).join("")));
                """, JsonMapper.shared().writeValueAsString(samples));

        assertThat(byPage).hasSameSizeAs(samples).hasSizeGreaterThan(1000);
        for (int i = 0; i < samples.size(); i++) {
            assertThat(byPage.get(i))
                    .as("%s", samples.get(i))
                    .isEqualTo(samples.get(i).byIcu());
        }
    }

    /** Each number with each case that the entry selects by. */
    private static Stream<Sample> samplesOf(String entry, String locale) {
        List<String> cases = Stream.concat(PageText.partsOf(entry, ARG_SELECTOR).stream(), Stream.of("other"))
                .toList();
        return NUMBERS.stream()
                .flatMap(number -> cases.stream().map(chosen -> {
                    Map<String, Object> values = new HashMap<>();
                    for (String name : PageText.partsOf(entry, ARG_NAME)) {
                        values.put(name, entry.contains("{" + name + ", select,") ? chosen : number);
                    }
                    return new Sample(entry, values, locale);
                }));
    }
}
