package parlour.people.group.web;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import parlour.people.account.Caller;
import parlour.people.account.Member;
import parlour.people.group.Members;
import parlour.people.group.NamedMember;
import parlour.people.signin.Enrolled;
import parlour.people.signin.JoinRequest;
import parlour.people.signin.MemberCredentials;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Require;
import parlour.platform.retry.RetryKey;
import parlour.platform.view.Items;
import parlour.platform.view.Page;
import parlour.platform.web.ApiController;
import parlour.platform.web.Created;
import parlour.platform.web.docs.Examples;
import parlour.platform.web.docs.Fails;
import parlour.platform.web.limits.CountsAs;
import parlour.platform.web.limits.Quota;

@ApiController("/groups/{id}")
@Tag(name = "Groups")
class MemberController {

    @Examples(@ExampleObject(name = "Three pupils", value = "{\"names\": [\"Ada\", \"Sam T\", \"Zoë\"]}"))
    record Register(
            @Schema(requiredMode = REQUIRED, description = "1 to 200 different names.") @Nullable List<String> names) {}

    @Examples(@ExampleObject(name = "A name", value = "{\"name\": \"O'Neil\"}"))
    record MemberName(
            @Schema(requiredMode = REQUIRED, description = "1 to 40 characters. It may be another member's too.")
            @Nullable String name) {}

    @Examples(@ExampleObject(name = "With a new pin", value = "{\"pin\": \"3141\"}"))
    record PinFromHost(
            @Schema(description = "4 to 8 digits. Without it, they have no pin.") @Nullable String pin) {
        /** Keeps the pin out of debug logs. */
        @Override
        public String toString() {
            return "PinFromHost";
        }
    }

    private final Members members;

    MemberController(Members members) {
        this.members = members;
    }

    @PostMapping("/members")
    @CountsAs(Quota.SIGN_UPS)
    @Operation(summary = "Join a group, or come back to it", description = "Wrong pins are limited.")
    @ApiResponse(responseCode = "201", description = "A new member", useReturnTypeSchema = true)
    @ApiResponse(responseCode = "200", description = "The member with this name and pin", useReturnTypeSchema = true)
    @Fails({Problem.NOT_FOUND, Problem.FORBIDDEN, Problem.NAME_TAKEN, Problem.GROUP_CLOSED})
    @SecurityRequirements
    ResponseEntity<MemberCredentials> join(
            @Parameter(description = "The group's id.") @PathVariable String id,
            @RequestBody JoinRequest body,
            @RequestHeader(name = RetryKey.HEADER, required = false) @Nullable String key,
            Caller caller) {
        var joined = members.join(id, body, key, caller);
        return Created.orFoundAt(joined.isNew(), path(id, joined.value().key()), joined.value());
    }

    @PostMapping("/register")
    @Operation(
            summary = "Add members from a register, each with a pin",
            description = "All or none. A name that the group has already is left as it is.")
    @ForHostOrOperator
    @Fails(Problem.NOT_FOUND)
    Items<Enrolled> enrol(
            Caller caller,
            @Parameter(description = "The group's id.") @PathVariable String id,
            @RequestBody Register body,
            @RequestHeader(name = RetryKey.HEADER, required = false) @Nullable String key) {
        return members.enrol(id, caller, Require.given("names", body.names()), key);
    }

    @GetMapping("/members")
    @Operation(summary = "List your group's members", description = "In the order of their keys.")
    @ForHostOrOperator
    @Fails(Problem.NOT_FOUND)
    Page<Member> listMembers(
            Caller caller,
            @Parameter(description = "The group's id.") @PathVariable String id,
            @Parameter(description = "1 to 1,000.") @RequestParam(defaultValue = "1000") int limit,
            @RequestParam(required = false) @Nullable String cursor) {
        return members.list(id, caller, limit, cursor);
    }

    @PutMapping("/members/{key}")
    @Operation(summary = "Add or rename a member")
    @ApiResponse(responseCode = "201", description = "A new member", useReturnTypeSchema = true)
    @ApiResponse(responseCode = "200", description = "The member who had this key", useReturnTypeSchema = true)
    @ForHostOrOperator
    @Fails(Problem.NOT_FOUND)
    ResponseEntity<NamedMember> putMember(
            Caller caller,
            @Parameter(description = "The group's id.") @PathVariable String id,
            @Parameter(description = "The member's key: 1 to 64 of `A-Z a-z 0-9 . _ : -`.", example = "user-1")
                    @PathVariable("key")
                    String memberKey,
            @RequestBody MemberName body) {
        var member = members.put(id, caller, memberKey, body.name());
        return Created.orFoundAt(member.isNew(), path(id, memberKey), member.value());
    }

    @DeleteMapping("/members/{key}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Remove a member", description = "Their games and their record go too.")
    @ForHostOrOperator
    @Fails(Problem.NOT_FOUND)
    void removeMember(
            Caller caller,
            @Parameter(description = "The group's id.") @PathVariable String id,
            @Parameter(description = "The member's key: 1 to 64 of `A-Z a-z 0-9 . _ : -`.", example = "user-1")
                    @PathVariable("key")
                    String memberKey) {
        members.remove(id, caller, memberKey);
    }

    @PostMapping("/members/{key}/token")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(
            summary = "Let a member back in",
            description = "It ends their other tokens and replaces or clears their pin.")
    @ForHostOrOperator
    @Fails(Problem.NOT_FOUND)
    MemberCredentials letBackIn(
            Caller caller,
            @Parameter(description = "The group's id.") @PathVariable String id,
            @Parameter(description = "The member's key: 1 to 64 of `A-Z a-z 0-9 . _ : -`.", example = "user-1")
                    @PathVariable("key")
                    String memberKey,
            @RequestBody(required = false) @Nullable PinFromHost body,
            @RequestHeader(name = RetryKey.HEADER, required = false) @Nullable String key) {
        return members.letBackIn(id, caller, memberKey, body == null ? null : body.pin(), key);
    }

    private static String path(String id, String memberKey) {
        return "/groups/" + id.strip() + "/members/" + memberKey;
    }
}
