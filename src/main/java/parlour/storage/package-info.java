/** Durable commits: one writer in front of an embedded H2 file or PostgreSQL (docs/storage.md). */
@NullMarked
package parlour.storage;

import org.jspecify.annotations.NullMarked;
