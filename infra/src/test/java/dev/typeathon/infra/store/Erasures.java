package dev.typeathon.infra.store;

/** For tests outside this package that run no reactions for erasure. */
public final class Erasures {
    private Erasures() {}

    public static void finish(Store store) {
        new SqlRoll(store).finishErasures();
    }
}
