package dev.typeathon.ui.api;

import java.util.Objects;

/** This release of the program. */
public final class Release {
    private Release() {}

    /** The number that the build wrote into the jar's manifest. Classes that run from a folder have none. */
    public static String version() {
        return Objects.requireNonNullElse(Release.class.getPackage().getImplementationVersion(), "unpackaged");
    }
}
