package parlour.people.group;

import static parlour.people.account.Play.json;
import static parlour.people.account.Play.row;

import io.restassured.response.Response;
import java.util.Map;
import parlour.testing.Api;

/** A group of the running application, and the ways to be in it. */
public record Club(Api host, String id) {
    public static Club create() {
        return hostedBy(Api.newPlayer());
    }

    public static Club hostedBy(Api host) {
        return new Club(host, row(json(host.post("/groups", Map.of("title", "Class 4B")), 201), "id"));
    }

    public String path() {
        return "/groups/" + id;
    }

    /** A new member, with a token of their own. */
    public Api join(String name) {
        return host.signedInBy(nobody().post(path() + "/members", Map.of("name", name)));
    }

    public Response join(String name, String pin) {
        return nobody().post(path() + "/members", Map.of("name", name, "pin", pin));
    }

    /** The host, acting as the member with this key. */
    public Api as(String key) {
        return new Api(host.url(), key, host.token(), id + "/" + key);
    }

    public Response put(String key, String name) {
        return host.put(path() + "/members/" + key, Map.of("name", name));
    }

    private Api nobody() {
        return new Api(host.url(), null, null);
    }
}
