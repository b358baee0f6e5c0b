/** The routes of records and leaderboards. */
@NullMarked
package parlour.standings.web;

import org.jspecify.annotations.NullMarked;
