package parlour.words.paste;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.platform.problem.Refusal;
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
            ~#separator:tab¶#html:false¶perro»dog¶gato»cat~     :: perro>dog / gato>cat :: 1 2
            ~#separator:Pipe¶#guid column:1¶#deck column:2¶a7x|Pets|perro|dog~ :: perro>dog :: 1 2 3 4
            ~#separator:Space¶perro "a dog"¶gato cat~           :: perro>a dog / gato>cat :: 1
            ~#ANIMALS¶perro»dog¶#MORE¶gato»cat~                 :: perro>dog / gato>cat :: 1 3
            <b>perro</b>»dog¶<b>gato</b>»cat                    :: perro>dog / gato>cat ::
            <div>caf&eacute;&nbsp;</div>[sound:c.mp3];a<br>drink¶t&#233;;R&D :: café>a drink / té>R&D ::
            "<span style=""color:red"">perro</span>"»dog<img src=a.png> :: perro>dog ::
            perro;dog;Unit 1¶gato;cat;Unit 1                    :: perro>dog / gato>cat :: 1 2
            perro,dog,noun¶gato,cat,noun                        :: perro>dog / gato>cat :: 1 2
            perro; dog; noun¶gato; cat; noun                    :: perro>dog / gato>cat :: 1 2
            Unit 1;perro;dog¶Unit 2;gato;cat                    :: perro>dog / gato>cat ::
            Unit 1¶perro»dog¶Unit 2¶gato»cat                    :: perro>dog / gato>cat :: 1 3
            perro»dog;gato»cat;casa»house;                      :: perro>dog / gato>cat / casa>house ::
            perro,dog;gato,cat                                  :: perro>dog / gato>cat ::
            perro - dog; gato - cat                             :: perro>dog / gato>cat ::
            perro»dog, hound##gato»cat##                        :: perro>dog, hound / gato>cat ::
            Word»Sentence¶there»Put it over there.              :: there>Put it over ____. :: 1
            Word»My notes¶there»not here                        :: there>not here :: 1
            Front,Back¶perro,dog                                :: perro>dog :: 1
            Nr.;Beispiel;Vokabel¶1;Der Hund bellt.;Hund         :: Hund>Der ____ bellt. :: 1
            word, clue¶cat, a pet¶dog, it barks                 :: cat>a pet / dog>it barks :: 1
            word»palabra¶dog»perro                              :: word>palabra / dog>perro ::
            cat»Cats: a category of pet¶art»a part              :: cat>____s: a category of pet / art>a part ::
            猫»猫が好き¶été»L’Été est là                        :: 猫>____が好き / été>L’____ est là ::
            der Hund, die Hunde;dog¶die Katze,die Katzen;cat    :: der Hund, die Hunde>dog / die Katze,die Katzen>cat ::
            der Hund, die Hunde;dog                             :: der Hund, die Hunde>dog ::
            cat»"a pet¶that says ""miaow""¶and purrs"¶dog»it barks :: cat>a pet that says "miaow" and purrs / dog>it barks ::
            cat;"a pet;¶¶b¶c¶d¶e"¶dog;it barks                  :: cat>a pet; b c d e / dog>it barks ::
            1. their (belonging to them)¶2. there (in that place) :: their>belonging to them / there>in that place ::
            • their [belonging to them],¶• there (in that place). :: their>belonging to them / there>in that place ::
            cat»n.»a pet¶run»v.»go fast                         :: cat>a pet / run>go fast :: 1 2
            Hund, der»dog¶das Auto, s»car¶#END                  :: Hund>dog / das Auto>car :: 3
            Spelling»Used in a sentence¶there»Put it there      :: there>Put it ____ :: 1
            high¶every¶their (belonging to them)                :: high / every / their>belonging to them ::
            der Hund, -e»dog¶die Katze, -n»cat                  :: der Hund>dog / die Katze>cat ::
            das Haus, ¨-er = house¶der Lehrer, - = teacher      :: das Haus>house / der Lehrer>teacher ::
            chien (m.)»dog¶maison n.f.»house¶amigo/a»friend¶grand(e)»big :: chien>dog / maison>house / amigo>friend / grand>big ::
            cat /kæt/ (n.): a pet¶run [rʌn]: go fast            :: cat>a pet / run>go fast ::
            run (v.)¶and/or¶'tis                                :: run / and/or / 'tis ::
            Alien: Covenant - a film¶cat - a pet¶dog - it barks :: Alien: Covenant>a film / cat>a pet / dog>it barks ::
            round,secret,clue,played¶1,cat,"a pet, furry",3¶2,'true,'-ish,3 :: cat>a pet, furry / true>-ish :: 1 2 3
            round,secret,clue,played¶1,'0123,,3                 :: 0123 :: 1 2
            """)
    void aListIsReadAsItsAuthorMeantIt(String list, String entries, String skippedLines) {
        PastedList read = read(list, null);

        assertThat(entries(read)).isEqualTo(entries);
        assertThat(read(list, read.layout()).items()).isEqualTo(read.items());
        assertThat(read.skipped().stream().map(line -> "" + line.line()).collect(joining(" ")))
                .isEqualTo(requireNonNullElse(skippedLines, ""));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "::", quoteCharacter = '~', textBlock = """
            dog»perro¶cat»gato        ::       ::       :: 2 ::   :: perro>dog / gato>cat
            dog: perro¶cat: gato      ::       ::       ::   :: 1 :: perro>dog / gato>cat
            perro;dog;noun            :: ;     ::       ::   :: 3 :: perro>noun
            1»perro»dog¶2»gato»cat    :: tab   ::       :: 3 :: 2 :: dog>perro / cat>gato
            perro»dog¶gato»cat        ::       ::       ::   :: 0 :: perro / gato
            Word»Clue¶perro»dog       ::       ::       :: 2 :: 1 :: dog>perro
            cat, a pet¶dog, it barks  :: comma ::       ::   ::   :: cat>a pet / dog>it barks
            Alien: Covenant¶Mad: Max  :: ~~    ::       ::   ::   :: Alien: Covenant / Mad: Max
            salt, pepper              ::       :: \\n   ::   ::   :: salt, pepper
            perro-dog/gato-cat        :: -     :: /     ::   ::   :: perro>dog / gato>cat
            a: b: c¶d: e: f           :: ~:~   ::       :: 3 :: 1 :: c>a / f>d
            perro¶dog¶¶gato¶cat       :: \\n   :: \\n\\n ::  ::   :: perro>dog / gato>cat
            cat dog bird              ::       :: space ::   ::   :: cat / dog / bird
            """)
    void aLayoutSaysHowToReadIt(
            String list, String separator, String rowSeparator, Integer word, Integer clue, String entries) {
        assertThat(entries(read(list, new Layout(separator, rowSeparator, word, clue))))
                .isEqualTo(entries);
    }

    @ParameterizedTest
    @CsvSource({
        ";, ;, , , layout.same-separator",
        ", '', , , layout.same-separator",
        ", , 1, 1, layout.same-column",
        ", , 0, , field.out-of-range",
        ", , 3, , field.out-of-range",
        ", , , -1, field.out-of-range",
        "abcdefghijk, , , , field.too-long"
    })
    void aLayoutThatDoesNotFitIsRefused(String separator, String rows, Integer word, Integer clue, String reason) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> read("perro»dog", new Layout(separator, rows, word, clue)))
                .matches(refusal -> refusal.detail().key().equals(reason));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<?xml version=\"1.0\"?>¶<kvtml>",
                "<words><word>cat</word></words>",
                "¶<!DOCTYPE html>",
                "[\"cat\", \"dog\"]",
                "{\\rtf1 cat}"
            })
    void aDocumentsCodeIsNoList(String document) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> read(document, null))
                .matches(refusal -> refusal.detail().key().equals("paste.not-a-list"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ";", ",", " ", "\t", "(", " (a)", ",\"", "\"\"", "<a", "&", "*", ", -", "/", ":", "1. ", "a", "[sound:"
            })
    @Timeout(20)
    void aLongLineOfAnythingIsReadInLinearTime(String bit) {
        String line = "ab" + bit.repeat(100_000 / bit.length());

        assertThat(Stream.of(line, line + "c¶d")).allSatisfy(list -> {
            Throwable refused = catchThrowable(() -> read(list, null));
            assertThat(refused == null || refused instanceof Refusal)
                    .as("%s", refused)
                    .isTrue();
        });
    }

    @Test
    void whateverIsPastedNoLineIsDroppedOrChangedWithoutAWord() {
        List<String> bits = List.of(
                "cat", "Word", "Clue", "Week 3", "1", "2", "1. ", "2. ", "a) ", "b) ", "- ", "•", " ", "   ", "\t", ",",
                ", ", ";", ": ", ":", "=", "|", "\"", "**", "# ", "---", "ﬁ", ".", "and ", " (", ")", "<b>", ", -e",
                "'");
        var random = new Random(17);
        for (int run = 0; run < 10_000; run++) {
            String[] lines = Stream.generate(() -> random.ints(random.nextInt(6), 0, bits.size())
                            .mapToObj(bits::get)
                            .collect(joining()))
                    .limit(1 + random.nextInt(4))
                    .toArray(String[]::new);

            PastedList read = read(String.join("¶", lines), null);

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

    private static PastedList read(String list, Layout layout) {
        return PastedList.read(new Lines(List.of(list.replace('»', '\t').split("¶", -1))), layout);
    }

    private static String entries(PastedList read) {
        return read.items().stream()
                .map(PastedList.Item::entry)
                .map(entry -> entry.secret() + (entry.clue() == null ? "" : ">" + entry.clue()))
                .collect(joining(" / "));
    }
}
