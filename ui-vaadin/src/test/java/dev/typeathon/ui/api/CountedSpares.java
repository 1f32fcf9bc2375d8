package dev.typeathon.ui.api;

import java.util.concurrent.atomic.AtomicInteger;

/** Counts the spare threads that are out, and those that ever were. */
public final class CountedSpares implements SpareThreads {
    private final AtomicInteger out = new AtomicInteger();
    private final AtomicInteger ever = new AtomicInteger();

    @Override
    public void add() {
        out.incrementAndGet();
        ever.incrementAndGet();
    }

    @Override
    public void remove() {
        out.decrementAndGet();
    }

    public int ever() {
        return ever.get();
    }

    public int out() {
        return out.get();
    }
}
