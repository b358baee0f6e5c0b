/** Setting a challenge, changing it and deleting it. */
@NullMarked
package parlour.contest.challenge.setting;

import org.jspecify.annotations.NullMarked;
