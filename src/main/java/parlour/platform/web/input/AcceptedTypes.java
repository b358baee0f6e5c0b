package parlour.platform.web.input;

import jakarta.servlet.http.HttpServletRequest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.http.MediaType;
import org.springframework.web.HttpMediaTypeNotAcceptableException;
import org.springframework.web.accept.HeaderContentNegotiationStrategy;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.context.request.ServletWebRequest;

/**
 * The {@code Accept} header, mended in two ways. Spring reads {@code q=0}, which refuses a type, as a faint wish for it.
 * And it would find that it cannot write a charset only after the move was made, though every answer is UTF-8.
 */
public final class AcceptedTypes extends HeaderContentNegotiationStrategy {
    /** What a wildcard stands for once a type is refused, in the order of preference. */
    private static final List<MediaType> ANSWER_TYPES = List.of(
            MediaType.APPLICATION_JSON,
            MediaType.TEXT_HTML,
            MediaType.TEXT_PLAIN,
            MediaType.valueOf("text/csv"),
            MediaType.APPLICATION_NDJSON,
            MediaType.TEXT_EVENT_STREAM,
            MediaType.valueOf("image/svg+xml"));

    AcceptedTypes() {}

    /** Whether the caller takes text and no kind of JSON. */
    public static boolean wantsOnlyText(HttpServletRequest request) {
        try {
            List<MediaType> types = new AcceptedTypes().resolveMediaTypes(new ServletWebRequest(request));
            return types.stream().anyMatch(MediaType.TEXT_PLAIN::isCompatibleWith)
                    && types.stream()
                            .noneMatch(type ->
                                    type.isWildcardType() || type.getType().equals("application"));
        } catch (HttpMediaTypeNotAcceptableException unreadable) {
            return false;
        }
    }

    @Override
    public List<MediaType> resolveMediaTypes(NativeWebRequest request) throws HttpMediaTypeNotAcceptableException {
        List<MediaType> types = new ArrayList<>(super.resolveMediaTypes(request));
        types.replaceAll(AcceptedTypes::withoutCharset);
        // They are sorted by quality.
        return isRefusal(types.getLast()) ? withoutRefused(types) : types;
    }

    /** Of the ranges that cover a type, the most specific has the say. */
    private static List<MediaType> withoutRefused(List<MediaType> ranges) throws HttpMediaTypeNotAcceptableException {
        List<MediaType> left = new ArrayList<>();
        for (MediaType range : ranges) {
            if (!isRefusal(range)) {
                (range.isConcrete() ? Stream.of(range) : ANSWER_TYPES.stream().filter(range::includes))
                        .filter(type -> ranges.stream()
                                .noneMatch(other -> isRefusal(other) && other.includes(type) && !other.includes(range)))
                        .forEach(left::add);
            }
        }
        if (left.isEmpty()) {
            throw new HttpMediaTypeNotAcceptableException(ANSWER_TYPES);
        }
        return left;
    }

    private static boolean isRefusal(MediaType type) {
        return type.getQualityValue() == 0;
    }

    private static MediaType withoutCharset(MediaType type) {
        if (type.getCharset() == null) {
            return type;
        }
        var parameters = new HashMap<>(type.getParameters());
        parameters.keySet().removeIf("charset"::equalsIgnoreCase);
        return new MediaType(type, parameters);
    }
}
