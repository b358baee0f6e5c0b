/** Groups: a class, a club or a chat server, with its host and its members. */
@NullMarked
package parlour.people.group;

import org.jspecify.annotations.NullMarked;
