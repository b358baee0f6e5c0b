/** The routes of records and leaderboards. */
@NullMarked
package parlour.contest.standings.web;

import org.jspecify.annotations.NullMarked;
