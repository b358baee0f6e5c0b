/** The ways in: signing up, joining, passwords and pins. */
@NullMarked
package parlour.people.signin;

import org.jspecify.annotations.NullMarked;
