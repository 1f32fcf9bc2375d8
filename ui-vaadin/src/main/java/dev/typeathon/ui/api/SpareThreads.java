package dev.typeathon.ui.api;

/** Stands in for request threads that must wait, so that as many as ever are left for other requests. */
public interface SpareThreads {
    /** Call it through a {@link ThreadQuota}, which bounds them. */
    void add();

    void remove();
}
