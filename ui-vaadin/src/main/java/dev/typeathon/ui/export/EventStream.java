package dev.typeathon.ui.export;

import java.util.Optional;

/** @deprecated Use {@link dev.typeathon.query.export.EventStream}. */
@Deprecated
public interface EventStream extends dev.typeathon.query.export.EventStream {
    @Override
    Optional<String> servers();

    @Override
    String topic();

    @Override
    void republish();
}
