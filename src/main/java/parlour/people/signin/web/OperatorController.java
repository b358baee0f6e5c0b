package parlour.people.signin.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import parlour.people.account.AccountDeletion;
import parlour.people.account.AccountView;
import parlour.people.account.ListedPlayer;
import parlour.people.account.Operator;
import parlour.people.account.Players;
import parlour.people.account.web.NewName;
import parlour.people.signin.Credentials;
import parlour.people.signin.SignIns;
import parlour.platform.problem.Problem;
import parlour.platform.retry.RetryKey;
import parlour.platform.view.CountedPage;
import parlour.platform.web.ApiController;
import parlour.platform.web.docs.Fails;
import parlour.platform.web.input.NoFields;

@ApiController("/players")
@Tag(name = "Operator", description = "For whoever runs the service, with the token in `parlour.admin-token`")
class OperatorController {
    private final Players players;
    private final SignIns signIns;
    private final AccountDeletion deletion;

    OperatorController(Players players, SignIns signIns, AccountDeletion deletion) {
        this.deletion = deletion;
        this.players = players;
        this.signIns = signIns;
    }

    @GetMapping
    @Operation(summary = "Find and count players", description = "By name. Members and guests are not among them.")
    CountedPage<ListedPlayer> listPlayers(
            Operator operator,
            @Parameter(description = "A part of the name, in any case.") @RequestParam(defaultValue = "") String name,
            @Parameter(description = "1 to 100.") @RequestParam(defaultValue = "100") int limit,
            @RequestParam(required = false) @Nullable String cursor) {
        return players.list(name, limit, cursor);
    }

    @PatchMapping("/{name}")
    @Operation(summary = "Rename a player")
    @Fails({Problem.NOT_FOUND, Problem.NAME_TAKEN})
    AccountView renamePlayer(Operator operator, @PathVariable String name, @RequestBody NewName body) {
        return players.accountOf(players.rename(players.named(name), body.name()), operator.caller());
    }

    @DeleteMapping("/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete a player", description = "All that is theirs goes too, as if they had left.")
    @Fails(Problem.NOT_FOUND)
    void deletePlayer(Operator operator, @PathVariable String name) {
        deletion.delete(players.named(name));
    }

    @PostMapping("/{name}/token")
    @Operation(summary = "Let a player back in", description = "It ends their other tokens and clears their password.")
    @Fails(Problem.NOT_FOUND)
    Credentials letPlayerBackIn(
            Operator operator,
            @PathVariable String name,
            @RequestBody(required = false) @Nullable NoFields body,
            @RequestHeader(name = RetryKey.HEADER, required = false) @Nullable String key) {
        return signIns.letBackIn(players.named(name), key, operator);
    }
}
