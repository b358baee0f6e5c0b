/** All that knows the insides of Tomcat. Check it first when Tomcat is upgraded. */
@NullMarked
package parlour.platform.web.tomcat;

import org.jspecify.annotations.NullMarked;
