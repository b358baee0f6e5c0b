/** The games as Model Context Protocol tools, over the same services as the HTTP API. */
@NullMarked
package parlour.clients.mcp;

import org.jspecify.annotations.NullMarked;
