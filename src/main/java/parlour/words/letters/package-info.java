/** What counts as a letter in each language, and which key types it. */
@NullMarked
package parlour.words.letters;

import org.jspecify.annotations.NullMarked;
