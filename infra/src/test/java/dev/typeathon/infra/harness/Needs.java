package dev.typeathon.infra.harness;

import org.junit.jupiter.api.Assumptions;

/** What a test does when the machine lacks something: it is skipped with the reason, or under {@code -Dfull} it fails. */
public final class Needs {
    private Needs() {}

    public static void that(boolean present, String whatIsMissing) {
        if (!present && Boolean.getBoolean("typeathon.full")) {
            throw new AssertionError(whatIsMissing);
        }
        if (!present) {
            System.err.println("Skipped: " + whatIsMissing);
            Assumptions.abort(whatIsMissing);
        }
    }
}
