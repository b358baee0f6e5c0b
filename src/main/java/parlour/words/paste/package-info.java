/** Reads a list as a document, a spreadsheet or a PDF puts it on the clipboard. */
@NullMarked
package parlour.words.paste;

import org.jspecify.annotations.NullMarked;
