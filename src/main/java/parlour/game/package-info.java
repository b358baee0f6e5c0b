/** What every game shares: ownership, load-move-store, retries and the HTTP operations. */
@NullMarked
package parlour.game;

import org.jspecify.annotations.NullMarked;
