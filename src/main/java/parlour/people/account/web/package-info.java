/** The routes of players, and how a request says who is calling. */
@NullMarked
package parlour.people.account.web;

import org.jspecify.annotations.NullMarked;
