package parlour.platform.storage.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.io.File;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.platform.problem.Refusal;

class FreeSpaceTest {
    private static final long MEGABYTE = 1 << 20;

    @ParameterizedTest
    @CsvSource({"10000, 201, false", "10000, 199, true", "64, 17, false", "64, 15, true"})
    void aNearlyFullDiskRefusesNewThingsButNotMoves(long total, long usable, boolean refuses) {
        File folder = mock();
        when(folder.getTotalSpace()).thenReturn(total * MEGABYTE);
        when(folder.getUsableSpace()).thenReturn(usable * MEGABYTE);
        var room = new FreeSpace(folder);

        assertThat(catchThrowable(() -> room.require(Payer.NOBODY, Scope.SMALL)) instanceof Refusal)
                .isEqualTo(refuses);
        assertThatNoException().isThrownBy(() -> room.require(Payer.NOBODY, Scope.moving(Row.class, List.of(1))));
    }
}
