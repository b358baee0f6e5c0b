package parlour.people.group;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.people.account.MemberAccounts;
import parlour.people.account.Player;
import parlour.people.account.TokenHolder;
import parlour.platform.storage.write.Payer;

class ActingMembersTest {
    @Test
    void aMemberIsLookedUpAgainOnlyWhenTheHostsMembersHaveChanged() {
        var host = new Player(1, "bot");
        var group = new Group(host.id(), "Chat", Instant.now());
        var before = new Player(2, "u1", group.id());
        var after = new Player(2, "Ada", group.id());
        GroupAccess access = mock();
        MemberAccounts accounts = mock();
        when(access.find(group.id())).thenReturn(Optional.of(group));
        when(accounts.findOrAdd(eq(Payer.NOBODY), eq(group.asHosted()), any(), eq("u1")))
                .thenReturn(before, after);
        var members = new ActingMembers(access, accounts);

        assertThat(Stream.of(0, 0, 0, 1, 1)
                        .map(version ->
                                members.actedAsBy(new TokenHolder(host, version), Payer.NOBODY, group.id() + "/u1")))
                .containsExactly(before, before, before, after, after);
        verify(access, times(2)).find(group.id());
    }
}
