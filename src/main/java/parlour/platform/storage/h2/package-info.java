/** The embedded database. All that knows H2's internals is here. */
@NullMarked
package parlour.platform.storage.h2;

import org.jspecify.annotations.NullMarked;
