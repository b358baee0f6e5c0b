package parlour.people.group;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.Schema;
import parlour.people.account.Member;
import parlour.platform.text.Phrasebook;
import parlour.platform.view.Printable;

/** A member whom their host has just added or renamed. */
public record NamedMember(
        @JsonUnwrapped Member member,

        @Schema(
                description =
                        "A warning that another member has this name too, so that only their pins tell them apart.")
        boolean hasNamesake)
        implements Printable {

    @Override
    public String toText(Phrasebook book) {
        return member.toText(book) + (hasNamesake ? "\n" + book.say("group.namesake") : "");
    }
}
