package dev.typeathon.command;

import dev.typeathon.command.catalogue.AggregateCatalogue;
import java.util.Map;

/** @deprecated Use {@link AggregateCatalogue}. */
@Deprecated
public final class Aggregates {
    private Aggregates() {}

    public static Map<String, Class<? extends StreamAggregate>> byPrefix() {
        return AggregateCatalogue.byPrefix();
    }
}
