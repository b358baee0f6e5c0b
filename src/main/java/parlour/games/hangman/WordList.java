package parlour.games.hangman;

import java.util.List;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;
import parlour.words.catalogue.Word;

record WordList(int count, List<String> words) implements Printable {

    static WordList of(List<Word> words) {
        return new WordList(words.size(), words.stream().map(Word::text).toList());
    }

    @Override
    public String toText(Phrasebook book) {
        return String.join("\n", words);
    }
}
