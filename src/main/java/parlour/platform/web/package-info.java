/** What every controller leans on: plain text, CORS and the marks that the sub-packages read. */
@NullMarked
package parlour.platform.web;

import org.jspecify.annotations.NullMarked;
