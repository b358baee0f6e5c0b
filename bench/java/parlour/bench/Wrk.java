package parlour.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import parlour.testing.AtOnce;
import parlour.testing.PackagedJar;

/** One run of wrk with one of the scripts in bench/. */
record Wrk(double perSecond, double p99Millis, long errors) {
    /** A kind of load, to be run for so many seconds. */
    interface Load {
        Wrk run(int seconds) throws IOException;
    }

    /** The median of each figure, and all of the errors. */
    static Wrk typical(List<Wrk> runs) {
        return new Wrk(
                Timings.median(runs.stream().map(Wrk::perSecond).toList()),
                Timings.median(runs.stream().map(Wrk::p99Millis).toList()),
                runs.stream().mapToLong(Wrk::errors).sum());
    }

    /** Whole games, a move in each request. The arguments are those of play.lua. */
    static Load single(PackagedJar service, int connections, String... arguments) {
        List<String> all = arguments.length == 0 ? List.of("hangman", Client.JSON) : List.of(arguments);
        return seconds -> run("play.lua", service, connections, seconds, all);
    }

    /** The same in batches. The arguments are those of bulk.lua. */
    static Load bulk(PackagedJar service, int connections, String... arguments) {
        return seconds -> run("bulk.lua", service, connections, seconds, List.of(arguments));
    }

    /** Runs two loads at the same time, and gives what {@code result} makes of the two runs. */
    static Load together(Load one, Load other, BinaryOperator<Wrk> result) {
        return seconds -> {
            List<Wrk> runs = AtOnce.times(2, i -> {
                try {
                    return (i == 0 ? one : other).run(seconds);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
            return result.apply(runs.get(0), runs.get(1));
        };
    }

    Wrk plus(Wrk other) {
        return new Wrk(perSecond + other.perSecond, Math.max(p99Millis, other.p99Millis), errors + other.errors);
    }

    private static Wrk run(String script, PackagedJar service, int connections, int seconds, List<String> arguments)
            throws IOException {
        List<String> command = new ArrayList<>(List.of("wrk", "-t1", "-c" + connections, "-d" + seconds + "s"));
        command.addAll(List.of(
                "--timeout", "10s", "-s", "bench/" + script, service.uri("/").toString(), "--"));
        command.addAll(arguments);
        Process wrk = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(wrk.getInputStream().readAllBytes(), UTF_8);
        if (!output.contains("RESULT ")) {
            throw new IOException(output);
        }
        String[] result = output.substring(output.indexOf("RESULT ")).strip().split(" ", -1);
        return new Wrk(Double.parseDouble(result[1]), Double.parseDouble(result[2]), Long.parseLong(result[3]));
    }
}
