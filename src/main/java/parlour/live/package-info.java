/** Following games and challenges as they change, and watching a game by a second id. */
@NullMarked
package parlour.live;

import org.jspecify.annotations.NullMarked;
