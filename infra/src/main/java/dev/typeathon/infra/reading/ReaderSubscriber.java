package dev.typeathon.infra.reading;

import java.util.OptionalLong;
import org.axonframework.eventhandling.EventMessage;

/** Runs a {@link Reader}. It reads the log itself, so it does its work between batches and is given none. */
@SuppressWarnings("deprecation")
record ReaderSubscriber(Reader reader) implements Subscriber {
    @Override
    public String name() {
        return reader.name();
    }

    @Override
    public TokenHome tokenHome() {
        return TokenHome.ITS_DATA;
    }

    @Override
    public long position(OptionalLong token) {
        return reader.position();
    }

    @Override
    public void claimed() {
        reader.claimed();
    }

    @Override
    public OptionalLong resumeAt(OptionalLong reached, long head) throws Exception {
        reader.advance(head);
        return OptionalLong.empty();
    }

    @Override
    public Object handle(EventMessage<?> message) {
        throw new IllegalStateException("A reader is given no events.");
    }
}
