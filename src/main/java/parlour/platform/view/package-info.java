/** What answers are made of: their text form, tables and pages. */
@NullMarked
package parlour.platform.view;

import org.jspecify.annotations.NullMarked;
