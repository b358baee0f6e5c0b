/** Sentences as data, and the bundles that word them. */
@NullMarked
package parlour.platform.text;

import org.jspecify.annotations.NullMarked;
