/** The routes of challenges. */
@NullMarked
package parlour.challenge.web;

import org.jspecify.annotations.NullMarked;
