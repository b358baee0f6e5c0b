/** What a challenge shows: its standings, its results and the lists that it is in. */
@NullMarked
package parlour.contest.challenge.results;

import org.jspecify.annotations.NullMarked;
