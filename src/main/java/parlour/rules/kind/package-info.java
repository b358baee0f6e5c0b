/** What a game gives the service: one {@link parlour.rules.kind.GameKind}, with its options and views. */
@NullMarked
package parlour.rules.kind;

import org.jspecify.annotations.NullMarked;
