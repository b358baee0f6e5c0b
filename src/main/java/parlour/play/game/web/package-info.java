/** The routes for starting, playing and listing the games of any kind. */
@NullMarked
package parlour.play.game.web;

import org.jspecify.annotations.NullMarked;
