package parlour.games.mastermind.coach;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import parlour.games.mastermind.engine.Board;
import parlour.rules.Advice;

/** Four pegs, solved on one thread by a new coach with empty caches. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-Xmx256m")
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
public class OptimalTreeBenchmark {

    @Param({"6", "7"})
    public int colors;

    /** One search, which finds an optimal tree and proves it so. */
    @Benchmark
    public Advice opening() {
        return new MastermindCoach().advise(new Board(4, colors, true), List.of());
    }

    /** Asks for advice at every position of the tree, each of which is searched afresh. */
    @Benchmark
    public int everyPosition() {
        return Games.coachedTotal(new Board(4, colors, true));
    }
}
