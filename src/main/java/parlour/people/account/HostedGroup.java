package parlour.people.account;

import java.util.UUID;

/** The members of one group. Whoever passes it has checked that the group exists and that the caller may ask. */
public record HostedGroup(UUID groupId, long hostId, boolean guests) {}
