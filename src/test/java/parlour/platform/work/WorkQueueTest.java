package parlour.platform.work;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import jakarta.servlet.http.HttpServletRequest;
import org.junit.jupiter.api.Test;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;
import parlour.people.account.Caller;
import parlour.people.account.Player;
import parlour.platform.problem.Refusal;

class WorkQueueTest {
    private static final String SCHOOL = "203.0.113.7";

    private final WorkQueue queue = new WorkQueue("coach.busy", 8, 0) {};

    @Test
    void onePupilsFloodLeavesAPlaceForAClassmateAndOneForAnotherAddress() {
        holding(6, SCHOOL, 1, () -> {
            assertThatThrownBy(() -> holding(1, SCHOOL, 1, () -> {})).isInstanceOf(Refusal.class);
            holding(1, SCHOOL, 2, () -> {
                assertThatThrownBy(() -> holding(1, SCHOOL, 3, () -> {})).isInstanceOf(Refusal.class);
                assertThatNoException().isThrownBy(() -> holding(1, "198.51.100.1", 4, () -> {}));
            });
        });
    }

    /** Runs the rest while this account holds so many places. */
    private void holding(int places, String address, long account, Runnable rest) {
        if (places == 0) {
            rest.run();
            return;
        }
        var player = new Player(account, "pupil");
        HttpServletRequest request = mock();
        when(request.getRemoteAddr()).thenReturn(address);
        when(request.getAttribute(Caller.ATTRIBUTE)).thenReturn(new Caller(address, "token", player, player, false));
        RequestContextHolder.setRequestAttributes(new ServletRequestAttributes(request));
        try {
            queue.run(() -> {
                holding(places - 1, address, account, rest);
                return true;
            });
        } finally {
            RequestContextHolder.resetRequestAttributes();
        }
    }
}
