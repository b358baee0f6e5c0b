/** The command {@code copy-to}, which moves the data of an H2 folder into PostgreSQL. */
@NullMarked
package parlour.platform.copy;

import org.jspecify.annotations.NullMarked;
