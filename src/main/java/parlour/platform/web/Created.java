package parlour.platform.web;

import java.net.URI;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

/** Answers that say where the new thing is. */
public final class Created {
    private Created() {}

    /** The path starts at the root of the API. */
    public static <T> ResponseEntity<T> at(String path, T body) {
        return ResponseEntity.created(location(path)).body(body);
    }

    /** 201 for something new, and 200 for something that was there. */
    public static <T> ResponseEntity<T> orFoundAt(boolean isNew, String path, T body) {
        return ResponseEntity.status(isNew ? HttpStatus.CREATED : HttpStatus.OK)
                .location(location(path))
                .body(body);
    }

    /** Only a path, since the host that the caller knows may be a proxy's. */
    private static URI location(String path) {
        var current = (ServletRequestAttributes) RequestContextHolder.currentRequestAttributes();
        return URI.create(current.getRequest().getContextPath() + path);
    }
}
