package parlour.platform.web.input;

import org.springframework.core.convert.TypeDescriptor;
import org.springframework.core.convert.converter.ConditionalConverter;
import org.springframework.core.convert.converter.Converter;
import org.springframework.web.bind.annotation.RequestParam;

/** Cleans the text of a query as that of a body is. So a filter finds what was stored, and no database gets a NUL. */
final class QueryText implements Converter<String, String>, ConditionalConverter {
    @Override
    public boolean matches(TypeDescriptor source, TypeDescriptor target) {
        return target.hasAnnotation(RequestParam.class);
    }

    @Override
    public String convert(String typed) {
        return TypedText.clean(typed);
    }
}
