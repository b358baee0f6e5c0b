/** Advice and reviews for Mastermind, found by search within a counted amount of work. Plain Java. */
@NullMarked
package parlour.games.mastermind.coach;

import org.jspecify.annotations.NullMarked;
