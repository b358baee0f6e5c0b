/** PostgreSQL, which several instances may share. */
@NullMarked
package parlour.storage.postgres;

import org.jspecify.annotations.NullMarked;
