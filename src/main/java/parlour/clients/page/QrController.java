package parlour.clients.page;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.regex.Pattern;
import org.springframework.http.CacheControl;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import parlour.platform.problem.Problem;

/** A link as a QR code, for a class to scan from the projector. */
@RestController
@Tag(name = "Groups")
class QrController {
    private static final Pattern LINK = Pattern.compile("https?://[!-~]{1,300}");

    /** The blank border that a scanner needs, in modules. */
    private static final int MARGIN = 4;

    @GetMapping(path = "/qr", produces = "image/svg+xml")
    @Operation(summary = "Draw a link as a QR code")
    ResponseEntity<String> qrCode(
            @Parameter(
                            description = "An http or https URL, in about 300 ASCII characters at most.",
                            example = "http://localhost:8080/")
                    @RequestParam
                    String text)
            throws WriterException {
        if (!LINK.matcher(text).matches()) {
            throw Problem.INVALID_REQUEST.because("qr.not-a-link").field("text");
        }
        // A link can be all that it takes to join or watch, so no shared computer's cache may keep it.
        return ResponseEntity.ok()
                .cacheControl(CacheControl.noStore())
                .body(svg(Encoder.encode(text, ErrorCorrectionLevel.M).getMatrix()));
    }

    private static String svg(ByteMatrix modules) {
        var dark = new StringBuilder();
        for (int y = 0; y < modules.getHeight(); y++) {
            for (int x = 0; x < modules.getWidth(); x++) {
                if (modules.get(x, y) == 1) {
                    dark.append('M')
                            .append(x + MARGIN)
                            .append(' ')
                            .append(y + MARGIN)
                            .append("h1v1h-1z");
                }
            }
        }
        return """
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1$s %1$s" shape-rendering="crispEdges">\
                <rect width="%1$s" height="%1$s" fill="#fff"/><path d="%2$s"/></svg>""".formatted(modules.getWidth() + 2 * MARGIN, dark);
    }
}
