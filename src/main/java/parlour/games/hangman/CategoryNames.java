package parlour.games.hangman;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlour.platform.text.Sentence;

/** Each catalogue names its categories in its own language. A reader is told them in theirs. */
final class CategoryNames {

    /** A line for each topic: its key in the bundles, which is the English catalogue's name, and the others' names. */
    private static final String TOPICS = """
            animals animales animaux tiere
            birds
            body cuerpo corps körper
            clothes ropa vêtements kleidung
            food comida nourriture essen
            games juegos jeux spiele
            home casa maison haus
            jobs profesiones métiers berufe
            music música musique musik
            nature naturaleza natur
            people personas personnes menschen
            places lugares lieux orte
            school escuela école schule
            science
            sports
            stories cuentos contes märchen
            transport transporte transports verkehr
            """;

    private static final Map<String, Sentence> NAMES = new HashMap<>();

    static {
        TOPICS.lines()
                .map(line -> List.of(line.split(" ")))
                .forEach(names -> names.forEach(name -> NAMES.put(name, Sentence.of("category." + names.getFirst()))));
    }

    private CategoryNames() {}

    static Sentence of(String category) {
        Sentence name = NAMES.get(category);
        return name != null ? name : asTyped(category);
    }

    static Sentence asTyped(String category) {
        return Sentence.of("hangman.own-category").with("name", category);
    }
}
