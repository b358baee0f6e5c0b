package parlour.live.web;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlour.live.EventStream;
import parlour.live.Wire;

/** A stream over HTTP/2, whose connection carries other requests too and so cannot be taken over. */
record AsyncAnswer(AsyncContext context, ServletOutputStream body) implements Wire {

    static void start(HttpServletRequest request, Function<Wire, EventStream> opener) throws IOException {
        AsyncContext context = request.startAsync();
        context.setTimeout(0);
        var answer = new AsyncAnswer(context, context.getResponse().getOutputStream());
        answer.body.setWriteListener(new WriteListener() {
            private @Nullable EventStream stream;

            @Override
            public void onWritePossible() {
                if (stream == null) {
                    stream = opener.apply(answer);
                } else {
                    stream.resume();
                }
            }

            @Override
            public void onError(Throwable readerLeft) {
                if (stream == null) {
                    answer.close();
                } else {
                    stream.close();
                }
            }
        });
    }

    @Override
    public boolean isReady() throws IOException {
        if (body.isReady()) {
            body.flush();
        }
        return body.isReady();
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        body.write(bytes, offset, length);
    }

    @Override
    public int places() {
        return 4;
    }

    @Override
    public void close() {
        try {
            context.complete();
        } catch (IllegalStateException ignored) {
            // Tomcat has ended the request itself, after an error.
        }
    }
}
