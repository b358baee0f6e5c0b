package parlour.people.account.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import parlour.people.account.AccountDeletion;
import parlour.people.account.AccountView;
import parlour.people.account.Caller;
import parlour.people.account.Player;
import parlour.people.account.Players;
import parlour.people.account.SignedIn;
import parlour.platform.problem.Problem;
import parlour.platform.web.ApiController;
import parlour.platform.web.docs.Fails;

@ApiController("/players")
@Tag(name = "Players", description = "Optional accounts, for records, saved games and challenges")
class PlayerController {

    private final Players players;
    private final AccountDeletion deletion;

    PlayerController(Players players, AccountDeletion deletion) {
        this.deletion = deletion;
        this.players = players;
    }

    @GetMapping("/me/account")
    @Operation(summary = "See your account")
    AccountView account(@SignedIn Caller caller) {
        return players.accountOf(caller.signedIn(), caller);
    }

    @PatchMapping("/me")
    @Operation(summary = "Change your name", description = "It shows everywhere at once, and the old one is free.")
    @Fails({Problem.NAME_TAKEN, Problem.NOT_FOUND})
    AccountView rename(@SignedIn Caller caller, @RequestBody NewName body) {
        return players.accountOf(players.rename(caller.signedIn(), body.name()), caller);
    }

    @DeleteMapping("/me")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(
            summary = "Delete yourself",
            description = "Your games, your standings and the challenges and groups that you created go too.")
    void delete(Player player) {
        deletion.delete(player);
    }
}
