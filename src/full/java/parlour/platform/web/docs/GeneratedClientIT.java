package parlour.platform.web.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.RunningParlour;

/** The document is good enough when a client made from it alone can play. */
@ExtendWith(RunningParlour.class)
class GeneratedClientIT {

    private static final String GENERATOR = "target/dependency/openapi-generator-cli.jar";
    private static final String PLAYER = "src/full/generated-client/PlayBothGames.java";
    private static final String BRIEFLY = "-XX:TieredStopAtLevel=1";

    @Test
    @Timeout(300)
    void aGeneratedClientPlaysBothGames(@TempDir Path folder) throws Exception {
        String url = RunningParlour.parlour().url();
        String classes = folder.resolve("classes").toString();
        // The client needs Jackson 3, which is among the application's libraries.
        String classPath = classes + File.pathSeparator + System.getProperty("java.class.path");

        run(
                List.of(
                        "java",
                        BRIEFLY,
                        "-jar",
                        GENERATOR,
                        "generate",
                        "--generator-name=java",
                        "--library=native",
                        "--input-spec=" + url + "/v3/api-docs",
                        "--output=" + folder,
                        "--additional-properties=useJakartaEe=true,openApiNullable=false,useJackson3=true",
                        "--global-property=apis,models,supportingFiles,apiTests=false,modelTests=false,apiDocs=false,modelDocs=false"));
        var javac = new ArrayList<>(List.of(
                "javac", "-J" + BRIEFLY, "-proc:none", "-encoding", "UTF-8", "-cp", classPath, "-d", classes, PLAYER));
        try (Stream<Path> files = Files.walk(folder.resolve("src/main/java"))) {
            files.map(Path::toString).filter(file -> file.endsWith(".java")).forEach(javac::add);
        }
        run(javac);

        assertThat(run(List.of("java", BRIEFLY, "-cp", classPath, "PlayBothGames", url))
                        .lines())
                .containsExactly(
                        "Hangman: _ _ t _ _ t _ _ _, word null",
                        "Hangman: won, word detective",
                        "Hangman: refused with 409",
                        "Mastermind: 1122 gets -",
                        "Mastermind: won, code 3613, 1 saved",
                        "Challenge: round 1, you won 1, results [3613]",
                        "Record: Hangman 1, Mastermind 2");
    }

    /** Runs one of the JDK's programs, and gives what it printed. */
    private static String run(List<String> words) throws Exception {
        var command = new ArrayList<>(words);
        command.set(
                0, Path.of(System.getProperty("java.home"), "bin", words.get(0)).toString());
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(printed).isZero();
        return printed;
    }
}
