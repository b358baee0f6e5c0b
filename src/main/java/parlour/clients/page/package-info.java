/** The headers of the web page, whose files are in {@code static}. */
@NullMarked
package parlour.clients.page;

import org.jspecify.annotations.NullMarked;
