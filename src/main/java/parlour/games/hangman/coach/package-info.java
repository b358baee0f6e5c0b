/** Advice on a Hangman position and the review of a game, from what the player can see and nothing else. */
@NullMarked
package parlour.games.hangman.coach;

import org.jspecify.annotations.NullMarked;
