package parlour.clients.page;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Api.assertProblem;

import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.decoder.Decoder;
import io.restassured.response.Response;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

@ExtendWith(RunningParlour.class)
class QrApiTest {
    @Test
    void theDrawingReadsAsTheLink() throws Exception {
        String link = "https://example.org/parlour/#/groups/" + UUID.randomUUID() + "?a=<b>&c";

        String svg = draw(link)
                .then()
                .statusCode(200)
                .contentType("image/svg+xml")
                .extract()
                .asString();

        var modules = new BitMatrix(Integer.parseInt(svg.replaceFirst(".*viewBox=\"0 0 (\\d+).*", "$1")) - 8);
        Pattern.compile("M(\\d+) (\\d+)")
                .matcher(svg)
                .results()
                .forEach(dark -> modules.set(Integer.parseInt(dark.group(1)) - 4, Integer.parseInt(dark.group(2)) - 4));
        assertThat(new Decoder().decode(modules).getText()).isEqualTo(link);
    }

    @Test
    void onlyAShortLinkIsDrawn() {
        for (String text : List.of("", "hello", "http://" + "a".repeat(301))) {
            assertProblem(draw(text), 400, "invalid-request");
        }
    }

    private static Response draw(String text) {
        return Api.anonymous().request().queryParam("text", text).get("/qr");
    }
}
