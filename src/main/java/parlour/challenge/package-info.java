/** Secrets that many play: challenges, and the daily puzzle as a challenge of one round. */
@NullMarked
package parlour.challenge;

import org.jspecify.annotations.NullMarked;
