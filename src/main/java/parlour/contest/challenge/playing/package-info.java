/** Who is in a challenge, and how far each has come. */
@NullMarked
package parlour.contest.challenge.playing;

import org.jspecify.annotations.NullMarked;
