package parlour.clients.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.openqa.selenium.json.Json;
import org.openqa.selenium.remote.Command;
import org.openqa.selenium.remote.CommandExecutor;
import org.openqa.selenium.remote.DriverCommand;
import org.openqa.selenium.remote.Response;
import org.openqa.selenium.remote.SessionId;
import org.openqa.selenium.remote.codec.w3c.W3CHttpCommandCodec;
import org.openqa.selenium.remote.codec.w3c.W3CHttpResponseCodec;
import org.openqa.selenium.remote.http.Contents;
import org.openqa.selenium.remote.http.HttpRequest;
import org.openqa.selenium.remote.http.HttpResponse;
import org.springframework.util.StringUtils;

/**
 * Hands Selenium's commands to Firefox. That is the job of geckodriver, which Debian does not package. Firefox takes the
 * same commands under other names, each as its length, a colon and a JSON array.
 */
final class Marionette implements CommandExecutor {
    private static final Map<String, String> NAMES = Map.ofEntries(
            Map.entry(DriverCommand.GET, "Navigate"),
            Map.entry(DriverCommand.GET_CURRENT_URL, "GetCurrentURL"),
            Map.entry(DriverCommand.GO_BACK, "Back"),
            Map.entry(DriverCommand.FIND_CHILD_ELEMENT, "FindElement"),
            Map.entry(DriverCommand.FIND_CHILD_ELEMENTS, "FindElements"),
            Map.entry(DriverCommand.CLICK_ELEMENT, "ElementClick"),
            Map.entry(DriverCommand.CLEAR_ELEMENT, "ElementClear"),
            Map.entry(DriverCommand.SEND_KEYS_TO_ELEMENT, "ElementSendKeys"),
            Map.entry(DriverCommand.GET_ELEMENT_DOM_PROPERTY, "GetElementProperty"),
            Map.entry(DriverCommand.GET_ELEMENT_DOM_ATTRIBUTE, "GetElementAttribute"),
            Map.entry(DriverCommand.GET_ELEMENT_VALUE_OF_CSS_PROPERTY, "GetElementCSSValue"),
            Map.entry(DriverCommand.GET_ELEMENT_ACCESSIBLE_NAME, "GetComputedLabel"),
            Map.entry(DriverCommand.GET_CURRENT_WINDOW_HANDLE, "GetWindowHandle"),
            Map.entry(DriverCommand.SWITCH_TO_NEW_WINDOW, "NewWindow"),
            Map.entry(DriverCommand.CLOSE, "CloseWindow"),
            Map.entry(DriverCommand.SET_TIMEOUT, "SetTimeouts"),
            Map.entry(DriverCommand.ACTIONS, "PerformActions"),
            Map.entry(DriverCommand.SCREENSHOT, "TakeScreenshot"));

    private final Json json = new Json();
    private final W3CHttpCommandCodec commands = new W3CHttpCommandCodec();
    private final Process firefox;
    private final Socket socket;
    private final InputStream answers;
    private int sent;

    Marionette(Process firefox, int port) throws IOException {
        this.firefox = firefox;
        socket = await().atMost(Duration.ofMinutes(2))
                .ignoreExceptions()
                .until(() -> new Socket(InetAddress.getLoopbackAddress(), port), Socket::isConnected);
        socket.setTcpNoDelay(true);
        answers = new BufferedInputStream(socket.getInputStream());
        receive(); // Its greeting.
    }

    @Override
    public Response execute(Command command) throws IOException {
        String name = command.getName();
        if (name.equals(DriverCommand.QUIT)) {
            socket.close();
            firefox.destroy();
            firefox.onExit().join();
            return success(command.getSessionId(), Map.of());
        }
        if (name.equals(DriverCommand.NEW_SESSION)) {
            var session = (Map<?, ?>) send("WebDriver:NewSession", Map.of()).getValue();
            return success(new SessionId((String) session.get("sessionId")), session.get("capabilities"));
        }
        // The codec turns some commands into scripts, and gives the parameters their standard form.
        HttpRequest request = commands.encode(command);
        Map<String, Object> parameters = new HashMap<>(command.getParameters());
        if (request.getContent().length() > 0) {
            parameters.putAll(json.toType(request.contentAsString(), Json.MAP_TYPE));
        }
        if (name.startsWith("findChild")) {
            parameters.put("element", parameters.get("id"));
        }
        String own = request.getUri().endsWith("/execute/sync")
                ? "ExecuteScript"
                : NAMES.getOrDefault(name, StringUtils.capitalize(name));
        return send("WebDriver:" + own, parameters);
    }

    /** Scripts run in the page ("content") or in the browser's own window ("chrome"). */
    void useContext(String context) {
        try {
            send("Marionette:SetContext", Map.of("value", context));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Response success(SessionId session, Object value) {
        var response = new Response(session);
        response.setState("success");
        response.setValue(value);
        return response;
    }

    private Response send(String name, Map<String, ?> parameters) throws IOException {
        String message = json.toJson(List.of(0, ++sent, name, parameters));
        socket.getOutputStream().write((message.getBytes(UTF_8).length + ":" + message).getBytes(UTF_8));
        List<?> answer = json.toType(receive(), List.class);
        Object error = answer.get(2);
        Object result = error == null ? answer.get(3) : error;
        // A result that is not a list or an object of its own comes wrapped, as every one does over HTTP.
        boolean wrapped = result instanceof Map<?, ?> map && map.keySet().equals(Set.of("value"));
        return new W3CHttpResponseCodec()
                .decode(new HttpResponse()
                        .setStatus(error == null ? 200 : 500)
                        .setHeader("Content-Type", "application/json")
                        .setContent(Contents.asJson(wrapped ? result : Collections.singletonMap("value", result))));
    }

    private String receive() throws IOException {
        int length = 0;
        for (int digit; (digit = answers.read()) != ':'; length = 10 * length + digit - '0') {
            if (digit < 0) {
                throw new EOFException("Firefox has gone");
            }
        }
        return new String(answers.readNBytes(length), UTF_8);
    }
}
