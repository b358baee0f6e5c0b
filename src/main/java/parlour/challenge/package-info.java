/** Challenges: one list of secrets that many play. */
@NullMarked
package parlour.challenge;

import org.jspecify.annotations.NullMarked;
