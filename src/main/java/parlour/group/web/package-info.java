/** The routes of groups and their members. */
@NullMarked
package parlour.group.web;

import org.jspecify.annotations.NullMarked;
