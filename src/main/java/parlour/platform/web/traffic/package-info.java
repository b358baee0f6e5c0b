/** Keeps slow clients and large bodies from using up the server's threads or its memory. */
@NullMarked
package parlour.platform.web.traffic;

import org.jspecify.annotations.NullMarked;
