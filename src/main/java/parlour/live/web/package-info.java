/** The routes for streams and watching, and the connections under a stream. */
@NullMarked
package parlour.live.web;

import org.jspecify.annotations.NullMarked;
