package parlour.hangman;

import java.util.List;
import parlour.hangman.words.Word;
import parlour.view.Printable;

record WordList(int count, List<String> words) implements Printable {

    static WordList of(List<Word> words) {
        return new WordList(words.size(), words.stream().map(Word::text).toList());
    }

    @Override
    public String toText() {
        return String.join("\n", words);
    }
}
