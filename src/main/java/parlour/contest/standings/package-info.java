/** Records and leaderboards, kept by listening for finished games. */
@NullMarked
package parlour.contest.standings;

import org.jspecify.annotations.NullMarked;
