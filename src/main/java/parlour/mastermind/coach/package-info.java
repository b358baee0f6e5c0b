/** Advice and reviews for Mastermind, found by search within a counted amount of work. Plain Java. */
@NullMarked
package parlour.mastermind.coach;

import org.jspecify.annotations.NullMarked;
