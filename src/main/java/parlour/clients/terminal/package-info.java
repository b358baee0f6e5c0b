/** The terminal client, which knows the service only through its public HTTP API. */
@NullMarked
package parlour.clients.terminal;

import org.jspecify.annotations.NullMarked;
