package parlour.people.group;

import java.util.UUID;
import parlour.platform.storage.write.Transaction;

/** A group gets another host. Listeners run within that command, and move the work that the old host set for it. */
public record GroupHandedOver(UUID groupId, long oldHostId, long newHostId, Transaction tx) {}
