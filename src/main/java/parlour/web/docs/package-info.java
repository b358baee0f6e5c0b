/** Completes the OpenAPI document from the types and marks in the code. */
@NullMarked
package parlour.web.docs;

import org.jspecify.annotations.NullMarked;
