/** What shortens the way from launch to the first game. None of it changes what the service does. */
@NullMarked
package parlour.start;

import org.jspecify.annotations.NullMarked;
