package parlour.contest.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.people.account.Play.begun;
import static parlour.people.account.Play.id;
import static parlour.people.account.Play.json;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import parlour.people.group.Club;
import parlour.testing.RunningParlour;

/** Opens each download in LibreOffice, which must be on PATH, set to turn into a number or a date whatever it can. */
@ExtendWith(RunningParlour.class)
class SpreadsheetTest {
    private static final List<String> WORDS = List.of(
            "May 1", "Jan-2", "=A1", "1. Mai", "3 pm", "2e5", "true", "WAHR", "-A1", "Mrz 27", "crème, \"brûlée\"");
    private static final List<String> CLUES = List.of("0123", "1,5", "1.2", "50%", "3/4", "12:30", "(5)", "$5", "5 €");

    /** The numbers are LibreOffice's for American English and for German. */
    @ParameterizedTest
    @ValueSource(ints = {1033, 1031})
    void wordsCluesAndNamesStayText(int language, @TempDir Path folder) throws Exception {
        Club club = Club.create();
        List<?> entries = IntStream.range(0, WORDS.size())
                .mapToObj(i -> Map.of("word", WORDS.get(i), "clue", CLUES.get(i % CLUES.size())))
                .toList();
        String challenge =
                begun(club.host().post("/hangman/challenges", Map.of("entries", entries, "group", club.id())));
        club.put("pupil", "0123");
        json(club.as("pupil").post("/hangman/batch", Map.of("count", WORDS.size(), "challenge", id(challenge))), 201);
        for (String view : List.of("rounds", "grid", "results")) {
            Files.write(
                    folder.resolve(view + ".csv"),
                    club.host()
                            .request()
                            .accept("text/csv")
                            .get(challenge + "/" + view)
                            .asByteArray());
        }
        Files.writeString(folder.resolve("unguarded.csv"), "0123,=A1,Jan-2,kept\n");

        open(folder, language);

        assertThat(textCells(folder, "unguarded")).containsExactly("kept");
        assertThat(textCells(folder, "rounds")).containsAll(WORDS).containsAll(CLUES);
        assertThat(textCells(folder, "grid")).containsAll(WORDS).contains("0123");
        assertThat(textCells(folder, "results")).containsAll(WORDS).contains("0123");
    }

    private static void open(Path folder, int language) throws Exception {
        // Commas, double quotes, UTF-8, from line 1, in the language, where quotes do not make a cell text.
        String filter = "CSV:44,34,76,1,," + language + ",false,true";
        Process office = new ProcessBuilder(
                        "soffice",
                        "-env:UserInstallation=" + folder.resolve("profile").toUri(),
                        "--headless",
                        "--infilter=" + filter,
                        "--convert-to",
                        "fods",
                        "rounds.csv",
                        "grid.csv",
                        "results.csv",
                        "unguarded.csv")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        try {
            assertThat(office.waitFor(3, TimeUnit.MINUTES))
                    .as("LibreOffice ended")
                    .isTrue();
        } finally {
            office.descendants().forEach(ProcessHandle::destroy);
        }
    }

    /** Without the mark that keeps a cell as text. */
    private static List<String> textCells(Path folder, String name) throws Exception {
        NodeList cells = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve(name + ".fods").toFile())
                .getElementsByTagName("table:table-cell");
        return IntStream.range(0, cells.getLength())
                .mapToObj(i -> (Element) cells.item(i))
                .filter(cell ->
                        cell.getAttribute("office:value-type").equals("string") && !cell.hasAttribute("table:formula"))
                .map(cell -> cell.getTextContent().strip().replaceFirst("^'", ""))
                .toList();
    }
}
