/** What a game gives the service: one {@link parlour.kind.GameKind}, with its options and views. */
@NullMarked
package parlour.kind;

import org.jspecify.annotations.NullMarked;
