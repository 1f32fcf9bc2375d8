package dev.typeathon.ui.api;

/** Stands in for request threads that must wait, so that as many as ever are left for other requests. */
public interface SpareThreads {
    /** Whoever calls this bounds how many they have at once. */
    void add();

    void remove();
}
