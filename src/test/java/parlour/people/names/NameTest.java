package parlour.people.names;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.platform.problem.Refusal;

class NameTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "fuck",
                "FUCK",
                "f_u_c_k",
                "fu_ck",
                "xX_fuuuck_Xx",
                "fvck",
                "fück",
                "ｆｕｃｋ",
                "fuсk",
                "sh1t",
                "5h1t",
                "s-h-i-t",
                "eatshit",
                "shiit",
                "rapper_ass",
                "n1gg3r",
                "n_i_g_g_e_r",
                "f4gg0t",
                "b1tch99",
                "a55hole",
                "a55",
                "sh17",
                "eatsh1t7",
                "n1gg499",
                "n4z1",
                "s-h-1-t",
                "BigAss",
                "big_d1ck69",
                "cunts",
                "c_u_n_t",
                "Nazi88",
                "Hitler",
                "Scunthorpe_cunt",
                "mierda",
                "Scheiße",
                "enculé",
                "Coño",
                "COÑO_99",
                "Pédé",
                "Arschficker",
                "Gilipollas",
                "culo",
                "Connasse",
                "NiqueTaMère",
                "Missgeburt",
                "Möse",
                "raaape",
                "kike",
                "Сука",
                "СUNТ"
            })
    void anOffensiveNameIsRefusedInAnyDisguise(String name) {
        assertThatThrownBy(() -> Name.ofPlayer(name).inoffensive()).hasMessageContaining("offend");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Big Dick", "a s s", "s.h.i.t", "$hit", "b!tch", "fu\u200Bck", "Mr. Fuck", "ass!"})
    void soIsOneThatAMemberJoinsWith(String name) {
        assertThatThrownBy(() -> Name.ofMember(name).inoffensive()).hasMessageContaining("offend");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Scunthorpe",
                "Dickens",
                "Hassan",
                "Cassandra",
                "Hancock",
                "Bonner",
                "rapper_7",
                "shiitake",
                "Cockburn",
                "Essex",
                "Sussex",
                "Penistone",
                "therapist",
                "Yamashita",
                "Harshit",
                "Kshitij",
                "Nazir",
                "Siriporn",
                "Niger",
                "Nigel",
                "Titus",
                "Analyst",
                "Cummings",
                "grape",
                "bot-455",
                "p3fa551c",
                "علی\u200Cرضا",
                "ශ්\u200Dරී",
                "हिंदी",
                "李明",
                "Zoë",
                "Nguyễn"
            })
    void aRealNameIsAccepted(String name) {
        assertThat(Name.ofPlayer(name).inoffensive().text()).isEqualTo(name);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ana", "Anna", "Anu", "Ash", "Aspen", "Bo", "Dark", "Josh", "Jenni", "Kanak", "Penn", "Pol", "Yoshi",
                "p"
            })
    void soIsOneWithAnyNumberAfterIt(String name) {
        assertThat(IntStream.rangeClosed(0, 2030)
                        .boxed()
                        .flatMap(n -> Stream.of("%s%d", "%s%02d", "%s_%d").map(form -> form.formatted(name, n))))
                .filteredOn(Obscenities::occurIn)
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Mary Jane",
                "O'Neil",
                "john.doe",
                "X",
                "Ana L.",
                "Josh Itzkowitz",
                "Jan Cuntz",
                "Lena Rappe",
                "Kike García",
                "Ann Van Dyke",
                "Cono Pede",
                "Dominique Bitte",
                "Lena Marschall",
                "Concha Mose",
                "J. R. R.",
                "Anne-Marie",
                "🙂"
            })
    void aMemberIsCalledAsPeopleWrite(String name) {
        assertThat(Name.ofMember(name).inoffensive().text()).isEqualTo(name);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                " ",
                "\uD80D\uDC41\uD80D\uDC41",
                "\u3164\u3164",
                "\u2800\u2800",
                "\u200C\u200C",
                "\u0301\u0301",
                "Za\u0316\u0316\u0316\u0316\u0316\u0316",
                "12345678901234567890123456789012345678901"
            })
    void aBlankOrOutsizedNameIsNobodys(String name) {
        assertThatThrownBy(() -> Name.ofPlayer(name)).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> Name.ofMember(name)).isInstanceOf(Refusal.class);
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "ada, аda, true",
                "ADA, аda, true",
                "Bob, Вob, true",
                "bob, ВОВ, true",
                "Bill, B1ll, true",
                "ada, ɑda, true",
                "coco, сосо, true",
                "Anne-Marie, Anne–Marie, true",
                "Arnie, Amie, false",
                "Erna 2, Ema 2, false",
                "Ian, lan, false",
                "player1, playerl, true",
                "O'Neil, O’NEIL, true",
                "علی\u200Cرضا, علیرضا, true",
                "Ada, Ada \u2800, true",
                "Ian, Lan, false",
                "mail, mall, false",
                "Jose, José, false",
                "ada, ada2, false"
            })
    void namesLookAlikeOrNot(String one, String other, boolean alike) {
        assertThat(!Collections.disjoint(NameSkeletons.of(one, null), NameSkeletons.of(other, null))
                        && NameSkeletons.passForEachOther(new Name(one), new Name(other)))
                .isEqualTo(alike);
    }

    @Test
    void noWordOfTheClassroomCatalogueIsRefused() throws IOException {
        List<String> words = Files.readAllLines(Path.of("src/main/resources/words/en.tsv")).stream()
                .map(line -> line.split("\t", 2)[0])
                .filter(word -> word.matches("\\p{L}+"))
                .toList();

        assertThat(words)
                .hasSizeGreaterThan(10_000)
                .filteredOn(Obscenities::occurIn)
                .isEmpty();
    }
}
