/** The routes of the coach. */
@NullMarked
package parlour.play.coaching.web;

import org.jspecify.annotations.NullMarked;
