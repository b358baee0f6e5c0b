/** Durable commits: one writer in front of an embedded H2 file or PostgreSQL (docs/storage.md). */
@NullMarked
package parlour.platform.storage;

import org.jspecify.annotations.NullMarked;
