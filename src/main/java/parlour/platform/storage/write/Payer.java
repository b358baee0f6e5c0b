package parlour.platform.storage.write;

import org.jspecify.annotations.Nullable;

/** Whose allowance of disk space a command spends. A request's caller is one. */
public interface Payer {
    /** For the service's own work, and for a request that another limit keeps small, such as a sign-up. */
    Payer NOBODY = new Payer() {
        @Override
        public @Nullable String address() {
            return null;
        }

        @Override
        public @Nullable Long accountId() {
            return null;
        }
    };

    @Nullable String address();

    /** Null for a stranger, who has no token. */
    @Nullable Long accountId();
}
