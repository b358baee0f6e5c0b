package parlour.platform.web.tomcat;

import java.nio.charset.Charset;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.tomcat.util.http.Parameters;

/** Tomcat's own reading of a form, so that a large one has the same rules and errors as a small one. */
public final class FormFields {
    private FormFields() {}

    public static Map<String, String[]> parse(byte[] body, Charset charset, int maxFields) {
        var form = new Parameters();
        form.setCharset(charset);
        form.setLimit(maxFields);
        // It decodes in place.
        form.processParameters(body.clone(), 0, body.length);
        Map<String, String[]> fields = new LinkedHashMap<>();
        Collections.list(form.getParameterNames()).forEach(name -> fields.put(name, form.getParameterValues(name)));
        return fields;
    }
}
