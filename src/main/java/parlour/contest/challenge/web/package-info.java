/** The routes of challenges. */
@NullMarked
package parlour.contest.challenge.web;

import org.jspecify.annotations.NullMarked;
