package parlour.clients.page;

import java.util.Map;
import org.openqa.selenium.Keys;
import parlour.testing.Api;
import parlour.testing.RunningParlour;

/** The steps of a visitor who has a password, as the page asks of whoever makes a group, a list or a challenge. */
final class Owner {
    static final String PASSWORD = "a kettle of otters";

    private Owner() {}

    /** Gives the same player on another device. */
    static Api signsUp(Visitor visitor, String name) {
        var player = new Api(RunningParlour.parlour().url(), name, visitor.signsUp(name));
        player.put("/players/me/password", Map.of("password", PASSWORD)).then().statusCode(204);
        visitor.reloads();
        return player;
    }

    /** Fills in a guest's part of the form on show, and sends the form. */
    static void sendsAs(Visitor visitor, String name) {
        visitor.fills("password", PASSWORD);
        visitor.fills("name", name + Keys.ENTER);
    }

    /** Does an action that asks for the password. */
    static void confirms(Visitor visitor, String action) {
        visitor.clicks(action);
        proves(visitor, PASSWORD);
    }

    static void proves(Visitor visitor, String secret) {
        var field = visitor.finds("dialog [name=current]");
        Visitor.eventually(field::clear);
        field.sendKeys(secret, Keys.ENTER);
    }
}
