package dev.typeathon.ui.api;

import dev.typeathon.command.Refusal;
import org.jspecify.annotations.Nullable;

/** For a field of a request's body that has no default. */
public final class Required {
    private Required() {}

    public static <T> T field(String name, @Nullable T value) {
        if (value == null) {
            throw new Refusal("\"%s\" is missing.".formatted(name));
        }
        return value;
    }
}
