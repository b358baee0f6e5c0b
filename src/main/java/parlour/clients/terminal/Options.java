package parlour.clients.terminal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import parlour.platform.text.Phrasebook;

/**
 * What was typed after {@code play}.
 *
 * @param flags each with its value, which is empty if it has none
 * @param places the other arguments
 */
record Options(Map<String, String> flags, List<String> places) {
    static final String LOCAL = "--local";
    static final String LANGUAGE = "--language";
    static final String WORDS = "--words";
    static final String TIME_LIMIT = "--time-limit";

    private static final Set<String> WITH_A_VALUE = Set.of(LANGUAGE, WORDS, TIME_LIMIT);

    static Options parse(List<String> arguments) {
        var options = new Options(new HashMap<>(), new ArrayList<>());
        for (var rest = new ArrayDeque<>(arguments); !rest.isEmpty(); ) {
            String argument = rest.remove().strip();
            String[] flag = argument.split("=", 2);
            if (!argument.startsWith("-")) {
                options.places.add(argument);
            } else if (flag.length == 2) {
                options.flags.put(flag[0], flag[1]);
            } else {
                options.flags.put(argument, WITH_A_VALUE.contains(argument) && !rest.isEmpty() ? rest.remove() : "");
            }
        }
        return options;
    }

    boolean has(String flag) {
        return flags.containsKey(flag);
    }

    Optional<String> value(String flag) {
        return Optional.ofNullable(flags.get(flag));
    }

    boolean areWellFormed() {
        return places.size() <= 1
                && value(TIME_LIMIT).stream().allMatch(seconds -> seconds.matches("\\d{1,9}"))
                && flags.entrySet().stream()
                        .allMatch(flag -> flag.getValue().isEmpty()
                                ? flag.getKey().equals(LOCAL)
                                : WITH_A_VALUE.contains(flag.getKey()));
    }

    /** Java falls back to English where the locale that the environment names is not installed, as in most containers. */
    Phrasebook language(Locale ofJava, Map<String, String> environment) {
        String tag = value(LANGUAGE)
                .or(() -> Optional.of(ofJava.getLanguage()).filter(language -> !language.equals("en")))
                .or(() -> Stream.of("LC_ALL", "LC_MESSAGES", "LANG")
                        .map(name -> environment.getOrDefault(name, ""))
                        .filter(locale -> !locale.isEmpty())
                        .findFirst())
                .orElse("en");
        return Phrasebook.preferring(tag.replaceFirst("[.@].*", ""));
    }
}
