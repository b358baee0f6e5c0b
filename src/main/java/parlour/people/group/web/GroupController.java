package parlour.people.group.web;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;
import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import parlour.people.account.Caller;
import parlour.people.account.SignedIn;
import parlour.people.group.GroupSettings;
import parlour.people.group.GroupView;
import parlour.people.group.Groups;
import parlour.platform.problem.Problem;
import parlour.platform.retry.RetryKey;
import parlour.platform.view.CountedPage;
import parlour.platform.web.ApiController;
import parlour.platform.web.Created;
import parlour.platform.web.docs.Examples;
import parlour.platform.web.docs.Fails;

@ApiController("/groups")
@Tag(name = "Groups", description = "A class, a club or a chat server, whose members have no public name")
class GroupController {
    private static final String TIME_ZONE = "An IANA name. The days and weeks of the group's boards follow it.";

    @Examples(@ExampleObject(name = "A class", value = "{\"title\": \"Class 4B\", \"timeZone\": \"Pacific/Auckland\"}"))
    record NewGroup(
            @Schema(requiredMode = REQUIRED, description = "1 to 100 characters.") @Nullable String title,

            @Schema(description = TIME_ZONE, defaultValue = "UTC") @Nullable String timeZone) {}

    @Examples(@ExampleObject(name = "Take no more members", value = "{\"open\": false}"))
    record GroupChange(
            @Schema(description = "1 to 100 characters.") @Nullable String title,

            @Schema(description = "Whether it takes new members.") @Nullable Boolean open,

            @Schema(description = TIME_ZONE) @Nullable String timeZone,

            @Schema(description = "The name of the player to hand it to, with the work that its host has set for it.")
            @Nullable String host) {}

    private final Groups groups;

    GroupController(Groups groups) {
        this.groups = groups;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Create a group", description = "You are its host.")
    @Fails(Problem.NOT_FOUND)
    ResponseEntity<GroupView> create(
            @SignedIn Caller host,
            @RequestBody NewGroup body,
            @RequestHeader(name = RetryKey.HEADER, required = false) @Nullable String key) {
        GroupView group = groups.create(host, GroupSettings.of(body.title(), null, body.timeZone()), key);
        return Created.at("/groups/" + group.id(), group);
    }

    @GetMapping
    @Operation(summary = "List the groups that you host", description = "Newest first. The operator gets every group.")
    @ForHostOrOperator
    CountedPage<GroupView> list(
            Caller caller,
            @Parameter(description = "A part of the title, in any case.") @RequestParam(required = false) @Nullable String title,
            @Parameter(description = "1 to 100.") @RequestParam(defaultValue = "100") int limit,
            @RequestParam(required = false) @Nullable String cursor) {
        return groups.list(caller, requireNonNullElse(title, "").strip(), limit, cursor);
    }

    @GetMapping("/{id}")
    @Operation(summary = "See a group")
    @Fails(Problem.NOT_FOUND)
    GroupView find(@Parameter(description = "The group's id.") @PathVariable String id) {
        return groups.find(id);
    }

    @PatchMapping("/{id}")
    @Operation(summary = "Rename, close, open or hand over your group")
    @ForHostOrOperator
    @Fails(Problem.NOT_FOUND)
    GroupView change(
            Caller caller,
            @Parameter(description = "The group's id.") @PathVariable String id,
            @RequestBody GroupChange body) {
        return groups.change(id, caller, GroupSettings.of(body.title(), body.open(), body.timeZone()), body.host());
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete your group", description = "Its members go too, with their games and records.")
    @ForHostOrOperator
    @Fails(Problem.NOT_FOUND)
    void delete(Caller caller, @Parameter(description = "The group's id.") @PathVariable String id) {
        groups.delete(id, caller);
    }
}
