package parlour.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import parlour.testing.PackagedJar;

/** One run of wrk with bench/play.lua. */
record Wrk(double perSecond, double p99Millis, long errors) {

    /** The median of each figure, and all of the errors. */
    static Wrk typical(List<Wrk> runs) {
        return new Wrk(
                Timings.median(runs.stream().map(Wrk::perSecond).toList()),
                Timings.median(runs.stream().map(Wrk::p99Millis).toList()),
                runs.stream().mapToLong(Wrk::errors).sum());
    }

    /** The arguments are those of the script. */
    static Wrk play(PackagedJar service, int connections, int seconds, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("wrk", "-t1", "-c" + connections, "-d" + seconds + "s"));
        command.addAll(List.of(
                "--timeout", "10s", "-s", "bench/play.lua", service.uri("/").toString(), "--"));
        command.addAll(arguments.length == 0 ? List.of("hangman", Client.JSON) : List.of(arguments));
        Process wrk = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(wrk.getInputStream().readAllBytes(), UTF_8);
        if (!output.contains("RESULT ")) {
            throw new IOException(output);
        }
        String[] result = output.substring(output.indexOf("RESULT ")).strip().split(" ", -1);
        return new Wrk(Double.parseDouble(result[1]), Double.parseDouble(result[2]), Long.parseLong(result[3]));
    }
}
