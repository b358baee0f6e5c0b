package parlour.play.coaching;

import org.springframework.stereotype.Component;
import parlour.platform.work.WorkQueue;

/** The queue for the coach's thinking. */
@Component
class CoachQueue extends WorkQueue {
    private static final String BUSY = "coach.busy";

    CoachQueue() {
        super(BUSY);
    }

    CoachQueue(int atOnce, int maxWaiting) {
        super(BUSY, atOnce, maxWaiting);
    }
}
