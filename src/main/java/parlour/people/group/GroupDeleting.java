package parlour.people.group;

import java.util.UUID;

/**
 * A group is being deleted: {@link GroupAccess} no longer finds it, and its members go next. Listeners run outside the
 * writer and delete, a little at a time, whatever the group can have much of. After a crash they are called again.
 */
public record GroupDeleting(UUID groupId) {}
