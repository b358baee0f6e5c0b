/** The routes of the coach. */
@NullMarked
package parlour.coaching.web;

import org.jspecify.annotations.NullMarked;
