package dev.typeathon.ui.api;

import java.util.concurrent.Semaphore;

/** The spare threads that one kind of waiting may have at once. */
public final class ThreadQuota {
    private final SpareThreads threads;
    private final Semaphore left;

    public ThreadQuota(SpareThreads threads, int most) {
        this.threads = threads;
        left = new Semaphore(most);
    }

    /** Adds a spare thread until {@link #release}, unless the quota is used up. */
    public boolean tryAcquire() {
        if (!left.tryAcquire()) {
            return false;
        }
        threads.add();
        return true;
    }

    public void release() {
        threads.remove();
        left.release();
    }
}
