package dev.typeathon.query.store;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How the latest rebuild stands. It is kept beside the read models, so any node can ask for one and watch it.
 *
 * @param position how far the new generation has come
 * @param head the end of the log, which moves on meanwhile
 * @param millis the time spent so far
 * @param fault why it failed
 */
public record RebuildProgress(
        State state,
        long position,
        long head,
        long millis,
        @Nullable String fault) {
    private static final Shelf<RebuildProgress> NOTE = Shelf.of("rebuild", RebuildProgress.class);

    public enum State {
        WAITING,
        RUNNING,
        DONE,
        FAILED;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Optional<RebuildProgress> latest(Generations generations) {
        return generations.note(NOTE);
    }

    public static RebuildProgress request(Generations generations) {
        return latest(generations)
                .filter(RebuildProgress::underWay)
                .orElseGet(() -> new RebuildProgress(State.WAITING, 0, 0, 0, null).publish(generations));
    }

    public RebuildProgress publish(Generations generations) {
        generations.keep(NOTE, this);
        return this;
    }

    public boolean underWay() {
        return state == State.WAITING || state == State.RUNNING;
    }

    @JsonProperty
    public int percent() {
        return state == State.DONE ? 100 : (int) (100 * position / Math.max(1, head));
    }

    /** At the pace so far; none until there is one. */
    @JsonProperty
    public @Nullable Long secondsLeft() {
        return state == State.RUNNING && position > 0
                ? (long) Math.ceil(millis / 1000.0 * (head - position) / position)
                : null;
    }

    /** In a sentence, the same for the terminal, the server's log and the page. */
    @JsonProperty
    public String summary() {
        return switch (state) {
            case WAITING -> "The rebuild is about to start.";
            case RUNNING ->
                "Rebuilding the read models: %d%%, about %d s left."
                        .formatted(percent(), Objects.requireNonNullElse(secondsLeft(), 0L));
            case DONE ->
                String.format(Locale.ROOT, "Rebuilt the read models up to event %,d in %.1f s.", head, millis / 1000.0);
            case FAILED -> "The rebuild failed, and changed nothing: " + fault;
        };
    }
}
