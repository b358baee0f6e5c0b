/** Advice and reviews for any game, within a bounded share of the machine. */
@NullMarked
package parlour.play.coaching;

import org.jspecify.annotations.NullMarked;
