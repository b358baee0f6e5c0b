/** Turns every failure into an RFC 9457 problem. */
@NullMarked
package parlour.platform.web.errors;

import org.jspecify.annotations.NullMarked;
