package dev.typeathon.infra.store;

import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Empties SQLite's journal of erased rows, if a backup was in the way when they were deleted. No event says that it is over. */
@Component
final class JournalCleanup {
    private final Store store;

    JournalCleanup(Store store) {
        this.store = store;
    }

    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
    void run() {
        ErasedRows.emptyJournal(store);
    }
}
