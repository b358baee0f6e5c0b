/** Completes the OpenAPI document from the types and marks in the code. */
@NullMarked
package parlour.platform.web.docs;

import org.jspecify.annotations.NullMarked;
