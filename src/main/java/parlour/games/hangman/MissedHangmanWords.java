package parlour.games.hangman;

import java.util.List;
import org.springframework.stereotype.Component;
import parlour.contest.challenge.results.Overviews;
import parlour.people.account.Player;
import parlour.platform.problem.Problem;
import parlour.rules.SecretEntry;
import parlour.words.lists.ListShelf;
import parlour.words.lists.MissedWords;

@Component
record MissedHangmanWords(HangmanKind hangman, Overviews overviews) implements MissedWords {

    @Override
    public ListShelf.Words in(String challenge, Player reader) {
        List<HangmanPuzzle> missed = overviews.missed(hangman, challenge, reader);
        if (missed.isEmpty()) {
            throw Problem.INVALID_REQUEST.because("list.none-missed").field("challenge");
        }
        return new ListShelf.Words(
                missed.getFirst().language(),
                missed.getFirst().strictAccents(),
                missed.stream()
                        .map(puzzle -> new SecretEntry(puzzle.secret(), puzzle.clue()))
                        .distinct()
                        .toList());
    }
}
