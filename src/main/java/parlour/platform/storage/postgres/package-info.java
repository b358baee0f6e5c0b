/** PostgreSQL, which several instances may share. */
@NullMarked
package parlour.platform.storage.postgres;

import org.jspecify.annotations.NullMarked;
