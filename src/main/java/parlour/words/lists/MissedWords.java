package parlour.words.lists;

import parlour.people.account.Player;

/** The words that a challenge's players have yet to learn. */
public interface MissedWords {
    /** Those that anyone lost or gave up, hardest first. Refuses a reader who may not see them, and if there are none. */
    ListShelf.Words in(String challenge, Player reader);
}
