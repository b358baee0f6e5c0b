package parlour.words.lists;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The options of a game that can be dealt from a saved list. */
public interface PracticeOptions {
    @Nullable String listId();

    /** The history of a caller who keeps their own. */
    @Nullable List<PractisedWord> practised();
}
