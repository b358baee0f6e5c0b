package parlour.words.paste;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.platform.view.Lines;
import parlour.rules.SecretEntry;

class PastedListTest {

    /** In a list, {@code ¶} is a line end and {@code »} a tab. An entry is {@code word>clue}. */
    @ParameterizedTest
    @CsvSource(delimiterString = "::", quoteCharacter = '~', textBlock = """
            1. high¶2. every                                    :: high / every ::
            1.»cat¶2.»dog                                       :: cat / dog ::
            •»cat¶•»dog                                         :: cat / dog ::
            \uF0B7»cat¶\uF0B7»dog                               :: cat / dog ::
            o»cat¶o»dog                                         :: cat / dog ::
            - cat¶- dog                                         :: cat / dog ::
            -cat¶-dog                                           :: cat / dog ::
            - [ ] cat¶- [x] dog                                 :: cat / dog ::
            1)cat¶2)dog                                         :: cat / dog ::
            (1) cat¶(2) dog                                     :: cat / dog ::
            1 cat¶2 dog                                         :: cat / dog ::
            1»cat»a pet¶2»dog»it barks                          :: cat>a pet / dog>it barks ::
            a) cat¶b) dog                                       :: cat / dog ::
            i. cat¶ii. dog                                      :: cat / dog ::
            1. because                                          :: because ::
            1. cat¶2. dog¶bird                                  :: cat / dog / bird ::
            1. cat¶2.¶3. dog                                    :: cat / dog :: 2
            1. salt, pepper¶2. ready, steady, go                :: salt, pepper / ready, steady, go ::
            1. cat 2. dog 3. bird                               :: cat / dog / bird ::
            1. cat»3. bird¶2. dog»4. fish                       :: cat / dog / bird / fish ::
            1. moon: reached in 1969. By ship¶2. sun: hot       :: moon>reached in 1969. By ship / sun>hot ::
            1. cat: a pet that¶likes milk¶2. dog: it barks      :: cat>a pet that likes milk / dog>it barks ::
            1. cat¶   - a pet¶2. dog¶   - it barks              :: cat>a pet / dog>it barks ::
            Week 3 spellings¶¶1. high¶2. every                  :: high / every :: 1
            Mrs Lee¶1. high¶2. every¶¶Test on Friday            :: high / every :: 1 5
            Week 3¶high¶every                                   :: high / every :: 1
            Spelling words¶¶high¶every                          :: high / every :: 1
            Animals:¶cat¶Plants:¶fern                           :: cat / fern :: 1 3
            Word¶high¶every                                     :: high / every :: 1
            word¶high¶every                                     :: word / high / every ::
            shopping list¶ice cream                             :: shopping list / ice cream ::
            ice cream¶¶cat¶dog                                  :: ice cream / cat / dog ::
            ~# Pets¶¶* **cat** - a pet¶* `dog` – it barks~      :: cat>a pet / dog>it barks :: 1
            Pets¶====¶[cat](https://example.org)¶_dog_          :: cat / dog :: 1 2
            | Word | Clue |¶|---|---|¶| cat | a pet |           :: cat>a pet :: 1 2
            cat»a small pet¶dog»a pet that barks                :: cat>a small pet / dog>a pet that barks ::
            Word»Clue¶cat»a small pet                           :: cat>a small pet :: 1
            Pets¶Clue»Word¶a small pet»cat                      :: cat>a small pet :: 1 2
            Pets¶¶cat»a pet¶dog»it barks                        :: cat>a pet / dog>it barks :: 1
            Spanish»English¶perro»dog                           :: perro>dog :: 1
            »cat»»a pet¶»dog»»                                  :: cat>a pet / dog ::
            cat»a pet¶»it barks                                 :: cat>a pet :: 2
            cat»a pet»noun¶dog»it barks                         :: cat>a pet / dog>it barks :: 1
            cat»"a small¶pet"¶dog»"it says ""woof""\"           :: cat>a small pet / dog>it says "woof" ::
            cat»"meow" it says¶dog»"woof                        :: cat>"meow" it says / dog>"woof ::
            word,clue¶cat,"small, furry"¶,¶"salt, pepper",      :: cat>small, furry / salt, pepper :: 1
            cat,a small pet¶dog,it barks                        :: cat>a small pet / dog>it barks ::
            sep=;¶Wort;Hinweis¶Katze;klein, weich               :: Katze>klein, weich :: 1 2
            perro = dog¶gato = cat                              :: perro>dog / gato>cat ::
            cat: a small pet¶dog: it barks                      :: cat>a small pet / dog>it barks ::
            cat: a small, furry pet                             :: cat>a small, furry pet ::
            well-known - famous - very¶cat — a pet¶dog          :: well-known>famous - very / cat>a pet / dog ::
            cat     a pet¶ice cream   cold                      :: cat>a pet / ice cream>cold ::
            facts, digest, attract, healthy                     :: facts / digest / attract / healthy ::
            Week 3¶¶facts; digest                               :: facts / digest :: 1
            Spelling words: cat, dog, and ice cream.            :: cat / dog / ice cream :: 1
            cat, dog, bird,¶fish                                :: cat / dog / bird / fish ::
            cat»dog»bird                                        :: cat / dog / bird ::
            perro = dog, gato = cat                             :: perro>dog / gato>cat ::
            cat,¶"dog",¶bird                                    :: cat / dog / bird ::
            "salt, pepper"                                      :: salt, pepper ::
            To be, or not to be                                 :: To be, or not to be ::
            salt, pepper¶ice cream¶well-known¶7 wonders         :: salt, pepper / ice cream / well-known / 7 wonders ::
            salt, pepper¶bread, butter                          :: salt, pepper / bread, butter ::
            7 wonders¶8 legs                                    :: 7 wonders / 8 legs ::
            E. coli¶T. rex                                      :: E. coli / T. rex ::
            Jaws¶1. FC Köln¶Alien: Covenant                     :: Jaws / 1. FC Köln / Alien: Covenant ::
            =A1¶May 1¶snake_case_name                           :: =A1 / May 1 / snake_case_name ::
            ﬁnish                                               :: finish ::
            1234¶0123¶1                                         :: 1234 / 0123 / 1 ::
            1. 1234¶2. 5566¶¶1111                               :: 1234 / 5566 / 1111 ::
            1234, 5566                                          :: 1234 / 5566 ::
            """)
    void aListIsReadAsItsAuthorMeantIt(String list, String entries, String skippedLines) {
        PastedList read = read(list.replace('»', '\t').split("¶", -1));

        assertThat(read.items().stream()
                        .map(PastedList.Item::entry)
                        .map(entry -> entry.secret() + (entry.clue() == null ? "" : ">" + entry.clue()))
                        .collect(joining(" / ")))
                .isEqualTo(entries);
        assertThat(read.skipped().stream().map(line -> "" + line.line()).collect(joining(" ")))
                .isEqualTo(requireNonNullElse(skippedLines, ""));
    }

    @Test
    void whateverIsPastedNoLineIsDroppedOrChangedWithoutAWord() {
        List<String> bits = List.of(
                "cat", "Word", "Clue", "Week 3", "1", "2", "1. ", "2. ", "a) ", "b) ", "- ", "•", " ", "   ", "\t", ",",
                ", ", ";", ": ", ":", "=", "|", "\"", "**", "# ", "---", "ﬁ", ".", "and ");
        var random = new Random(17);
        for (int run = 0; run < 20_000; run++) {
            String[] lines = Stream.generate(() -> random.ints(random.nextInt(6), 0, bits.size())
                            .mapToObj(bits::get)
                            .collect(joining()))
                    .limit(1 + random.nextInt(4))
                    .toArray(String[]::new);

            PastedList read = read(lines);

            Set<Integer> told = new HashSet<>();
            read.skipped().forEach(skipped -> told.add(skipped.line()));
            read.changes().forEach(change -> told.addAll(change.lines()));
            read.items().stream()
                    .filter(item -> item.entry()
                            .equals(new SecretEntry(lines[item.line() - 1]
                                    .replaceAll("\\s+", " ")
                                    .strip())))
                    .forEach(item -> told.add(item.line()));
            assertThat(IntStream.rangeClosed(1, lines.length).filter(n -> lines[n - 1].matches(".*[\\p{L}\\d].*")))
                    .as("%s gave %s", List.of(lines), read)
                    .allMatch(told::contains);
        }
    }

    private static PastedList read(String... lines) {
        return PastedList.read(new Lines(List.of(lines)));
    }
}
