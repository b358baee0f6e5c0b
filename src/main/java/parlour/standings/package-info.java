/** Records and leaderboards, kept by listening for finished games. */
@NullMarked
package parlour.standings;

import org.jspecify.annotations.NullMarked;
