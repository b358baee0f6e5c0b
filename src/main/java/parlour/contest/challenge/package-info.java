/** Challenges: one list of secrets that many play. */
@NullMarked
package parlour.contest.challenge;

import org.jspecify.annotations.NullMarked;
