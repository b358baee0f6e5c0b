package parlour.platform.start;

import java.io.PrintStream;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** Answers a command line that asks for help, or that Spring Boot would start the service on without reading it. */
public final class Usage {
    private static final Set<String> HELP = Set.of("--help", "-h", "-help", "-?", "help");
    private static final Set<String> BOOTS_OWN = Set.of("--debug", "--trace");

    private static final String TEXT = """
            Usage: java -jar parlour.jar [--setting=value ...]   Runs the service.
                   java -jar parlour.jar play --help             Plays in the terminal.
                   java -jar parlour.jar copy-to URL             Copies the data into PostgreSQL.

            The usual settings, with their defaults. docs/settings.md has them all.
              --server.port=8080
              --server.address=               127.0.0.1 keeps the service to this machine.
              --parlour.data-dir=./data       The folder that games are kept in.
              --parlour.admin-token=          The operator's token, long and random.
              --spring.datasource.url=        A jdbc:postgresql: URL, in place of the folder.""";

    private Usage() {}

    /** The exit status, or none if the service is to start. */
    public static OptionalInt answer(List<String> arguments, PrintStream out, PrintStream err) {
        if (arguments.stream().anyMatch(HELP::contains)) {
            out.println(TEXT);
            return OptionalInt.of(0);
        }
        for (String argument : arguments) {
            if (!argument.matches("(?s)--[^=]+\\.[^=]+=.*") && !BOOTS_OWN.contains(argument.replaceFirst("=.*", ""))) {
                // Without its value, which may be a password.
                err.println(argument.replaceFirst("(?s)=.*", "") + " is neither a command nor a --setting=value.\n\n"
                        + TEXT);
                return OptionalInt.of(2);
            }
        }
        return OptionalInt.empty();
    }
}
