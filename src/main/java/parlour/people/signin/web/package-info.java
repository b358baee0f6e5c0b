/** Who is calling, and the routes that give or end a token. */
@NullMarked
package parlour.people.signin.web;

import org.jspecify.annotations.NullMarked;
