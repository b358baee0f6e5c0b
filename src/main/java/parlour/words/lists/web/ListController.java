package parlour.words.lists.web;

import static io.swagger.v3.oas.annotations.media.Schema.RequiredMode.REQUIRED;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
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
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import parlour.people.account.Caller;
import parlour.people.account.Operator;
import parlour.people.account.Player;
import parlour.people.account.SignedIn;
import parlour.platform.problem.Problem;
import parlour.platform.problem.Require;
import parlour.platform.retry.RetryKey;
import parlour.platform.view.Lines;
import parlour.platform.view.Page;
import parlour.platform.web.ApiController;
import parlour.platform.web.Created;
import parlour.platform.web.docs.Examples;
import parlour.platform.web.docs.Fails;
import parlour.platform.web.limits.CountsAs;
import parlour.platform.web.limits.Quota;
import parlour.words.lists.ListOptions;
import parlour.words.lists.ListSummary;
import parlour.words.lists.ListView;
import parlour.words.lists.Preview;
import parlour.words.lists.WordLists;
import parlour.words.paste.Layout;

@ApiController("/hangman/lists")
@Tag(name = "Word lists", description = "Paste a list, save it and practise it")
record ListController(WordLists lists) {
    private static final String ID = "The `id` that the list was given when it was saved.";

    @Examples({
        @ExampleObject(name = "From a document", value = "{\"list\": \"Week 3 spellings\\n\\n1. high\\n2. every\"}"),
        @ExampleObject(name = "With clues", value = "{\"list\": \"perro = dog\\ngato = cat\", \"language\": \"es\"}"),
        @ExampleObject(
                name = "The clues come first",
                value = "{\"list\": \"dog/perro\\ncat/gato\", \"layout\": {\"separator\": \"/\", \"wordColumn\": 2}}")
    })
    record Pasted(
            @Schema(requiredMode = REQUIRED, description = "The text as it was copied.", implementation = String.class)
            @Nullable Lines list,

            @Nullable Layout layout,

            @Schema(description = ListOptions.LANGUAGE) @Nullable String language) {}

    @Examples(@ExampleObject(name = "Offer it to everyone", value = "{\"public\": true}"))
    record Offer(
            @JsonProperty("public") @Schema(name = "public", requiredMode = REQUIRED) @Nullable Boolean offered) {}

    @PostMapping("/preview")
    @Operation(summary = "See how a pasted list is read", description = "It stores nothing, and needs no token.")
    Preview preview(@RequestBody(required = false) @Nullable Pasted body) {
        Pasted pasted = requireNonNullElse(body, new Pasted(null, null, null));
        return lists.preview(Require.given("list", pasted.list()), pasted.layout(), pasted.language());
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @CountsAs(Quota.CHALLENGES)
    @Operation(summary = "Save a list")
    @Fails({Problem.NOT_FOUND, Problem.FORBIDDEN})
    ResponseEntity<ListView> create(
            @SignedIn Caller caller,
            @RequestBody(required = false) @Nullable ListOptions body,
            @RequestHeader(name = RetryKey.HEADER, required = false) @Nullable String key) {
        ListView list = lists.create(required(body), key, caller);
        return Created.at("/hangman/lists/" + list.summary().id(), list);
    }

    @GetMapping
    @Operation(summary = "List your lists", description = "Newest first.")
    Page<ListSummary> list(
            Player player,
            @Parameter(description = "1 to 100.") @RequestParam(defaultValue = "100") int limit,
            @RequestParam(required = false) @Nullable String cursor) {
        return lists.page(player, limit, cursor);
    }

    @GetMapping("/{id}")
    @Operation(summary = "Read your list")
    @Fails({Problem.NOT_FOUND, Problem.FORBIDDEN})
    ListView find(Player player, @Parameter(description = ID) @PathVariable String id) {
        return lists.find(id, player);
    }

    @PutMapping("/{id}")
    @Operation(summary = "Replace your list's entries", description = "No game or challenge changes with it.")
    @Fails({Problem.NOT_FOUND, Problem.FORBIDDEN, Problem.CHANGED})
    ListView replace(
            @SignedIn Caller caller,
            @Parameter(description = ID) @PathVariable String id,
            @RequestBody(required = false) @Nullable ListOptions body) {
        return lists.replace(id, required(body), caller);
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete your list", description = "Its games and challenges stay.")
    @Fails({Problem.NOT_FOUND, Problem.FORBIDDEN})
    void delete(Player player, @Parameter(description = ID) @PathVariable String id) {
        lists.delete(id, player);
    }

    @PatchMapping("/{id}")
    @Operation(
            summary = "Make a list public or private, as the operator",
            description = "The rules offer a public list beside the categories, until its owner changes it.")
    @Fails({Problem.NOT_FOUND, Problem.FORBIDDEN})
    ListSummary offer(
            Operator operator,
            @Parameter(description = ID) @PathVariable String id,
            @RequestBody(required = false) @Nullable Offer body) {
        return lists.offer(id, Require.given("public", body == null ? null : body.offered()));
    }

    private static ListOptions required(@Nullable ListOptions body) {
        return requireNonNullElse(body, ListOptions.NONE);
    }
}
