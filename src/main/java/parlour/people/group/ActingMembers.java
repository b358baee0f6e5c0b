package parlour.people.group;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.UUID;
import org.springframework.stereotype.Component;
import parlour.people.account.MemberAccounts;
import parlour.people.account.MemberLookup;
import parlour.people.account.Player;
import parlour.people.account.TokenHolder;
import parlour.platform.problem.Problem;
import parlour.platform.storage.Ids;
import parlour.platform.storage.write.Payer;

/**
 * Remembers whom hosts act as. An answer holds as long as the host's members version does. That comes with the lookup of
 * their token, so a known member costs no query of their own, and a change on any instance is seen as soon as it is made.
 */
@Component
class ActingMembers implements MemberLookup {
    private record Asked(long hostId, int membersVersion, UUID group, String key) {}

    private final Cache<Asked, Player> known =
            Caffeine.newBuilder().maximumSize(50_000).build();
    private final GroupAccess access;
    private final MemberAccounts accounts;

    ActingMembers(GroupAccess access, MemberAccounts accounts) {
        this.access = access;
        this.accounts = accounts;
    }

    @Override
    public Player actedAsBy(TokenHolder host, Payer payer, String header) {
        int slash = header.indexOf('/');
        UUID group = Ids.parse(header.substring(0, Math.max(0, slash)))
                .orElseThrow(() -> Problem.INVALID_REQUEST
                        .because("group.malformed-header")
                        .field(HEADER));
        var asked = new Asked(host.player().id(), host.membersVersion(), group, header.substring(slash + 1));
        Player member = known.getIfPresent(asked);
        if (member == null) {
            Group hosted = access.find(group)
                    .filter(found -> found.isHostedBy(host.player()))
                    .orElseThrow(() ->
                            Problem.FORBIDDEN.because("group.header-not-yours").field(HEADER));
            member = accounts.findOrAdd(payer, hosted.asHosted(), tx -> access.holdAsSeen(tx, hosted), asked.key());
            known.put(asked, member);
        }
        return member;
    }
}
