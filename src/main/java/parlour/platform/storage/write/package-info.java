/** The one way to change stored data: a command, handed to the writer. */
@NullMarked
package parlour.platform.storage.write;

import org.jspecify.annotations.NullMarked;
