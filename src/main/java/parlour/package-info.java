/** Hangman and Mastermind as a REST service. docs/architecture.md maps the packages. */
@NullMarked
package parlour;

import org.jspecify.annotations.NullMarked;
