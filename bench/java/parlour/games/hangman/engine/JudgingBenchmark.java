package parlour.games.hangman.engine;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;
import parlour.words.letters.Alphabet;
import parlour.words.letters.Secret;

/** Every move is judged on the one thread that writes, so what judging costs is taken from all players. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(value = 1, jvmArgsAppend = "-Xmx256m")
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 4, time = 1)
public class JudgingBenchmark {

    private static final Alphabet ENGLISH = Alphabet.of("en", false);
    private static final Hangman START = new Hangman(Secret.of("detective", ENGLISH), ENGLISH, 6, List.of());
    private static final List<String> GUESSES = List.of("e", "a", "t", "o", "i", "n", "s", "d", "c", "detective");

    /** Five hits, four misses and the whole word. */
    @Benchmark
    public Hangman englishGame() {
        Hangman game = START;
        for (String guess : GUESSES) {
            game = game.after(game.judge(guess));
        }
        return game;
    }
}
