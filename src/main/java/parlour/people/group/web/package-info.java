/** The routes of groups and their members. */
@NullMarked
package parlour.people.group.web;

import org.jspecify.annotations.NullMarked;
