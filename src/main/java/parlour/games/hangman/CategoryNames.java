package parlour.games.hangman;

import java.util.List;
import parlour.platform.text.Sentence;

/** Each catalogue names its categories in its own language. A reader is told them in theirs. */
final class CategoryNames {

    /** Each topic's names. The first is the English catalogue's, which is also its key in the bundles. */
    private static final List<List<String>> TOPICS = List.of(
            List.of("animals", "animales", "animaux", "tiere"),
            List.of("birds"),
            List.of("body", "cuerpo", "corps", "körper"),
            List.of("clothes", "ropa", "vêtements", "kleidung"),
            List.of("food", "comida", "nourriture", "essen"),
            List.of("games", "juegos", "jeux", "spiele"),
            List.of("home", "casa", "maison", "haus"),
            List.of("jobs", "profesiones", "métiers", "berufe"),
            List.of("music", "música", "musique", "musik"),
            List.of("nature", "naturaleza", "natur"),
            List.of("people", "personas", "personnes", "menschen"),
            List.of("places", "lugares", "lieux", "orte"),
            List.of("school", "escuela", "école", "schule"),
            List.of("science"),
            List.of("sports"),
            List.of("stories", "cuentos", "contes", "märchen"),
            List.of("transport", "transporte", "transports", "verkehr"));

    private CategoryNames() {}

    static Sentence of(String category) {
        for (List<String> names : TOPICS) {
            if (names.contains(category)) {
                return Sentence.of("category." + names.getFirst());
            }
        }
        return asTyped(category);
    }

    static Sentence asTyped(String category) {
        return Sentence.of("hangman.own-category").with("name", category);
    }
}
