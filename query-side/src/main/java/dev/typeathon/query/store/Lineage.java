package dev.typeathon.query.store;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.LogPage;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.players.PlayerEvent.Erased;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which history some read models were built from. A position cannot say that: a log that is put back from a copy, or that
 * loses its end in a fail-over, gives the same positions to other events. So this remembers the last events that were
 * passed. If they are still in their places, so is all that came before them.
 *
 * @param position how far the log has been read
 * @param landmarks oldest first. They are from different streams, so that one is left when erasure deletes another.
 */
public record Lineage(long position, @Packed List<Landmark> landmarks) {
    public static final Lineage NONE = new Lineage(0, List.of());

    private static final int LANDMARKS = 8;

    /** @param stream empty for an erasure, since the id of its stream holds that of the player */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    record Landmark(long position, String stream, long sequence, long millis) {
        static Landmark of(LoggedEvent logged) {
            return new Landmark(
                    logged.position(),
                    logged.event() instanceof Erased ? "" : logged.stream(),
                    logged.sequence(),
                    logged.time().toEpochMilli());
        }
    }

    /**
     * The lineage after one more page.
     *
     * @throws ForeignHistory if the page is from another history than the one that was read so far
     */
    public Lineage followedBy(LogPage page, EventLog log) {
        var passed = new ArrayList<>(landmarks);
        page.events().forEach(logged -> pass(logged, passed));
        log.lastUpTo(page.upTo())
                .filter(last -> passed.isEmpty()
                        || last.position() > passed.get(passed.size() - 1).position())
                .ifPresent(last -> pass(last, passed));
        // Last of all, so that it also notices a log that was replaced while the page was being read.
        mustLieIn(log);
        return new Lineage(page.upTo(), passed);
    }

    /** @throws ForeignHistory unless the log still holds the events that were read, but for those that are erased */
    public void mustLieIn(EventLog log) {
        if (!landmarks.isEmpty()
                && !landmarks.get(landmarks.size() - 1).equals(landmarkAt(position, log))
                && !differsOnlyByErasure(log)) {
            throw new ForeignHistory();
        }
    }

    private boolean differsOnlyByErasure(EventLog log) {
        long sameUpTo = 0;
        for (int index = landmarks.size() - 1; index >= 0; index--) {
            Landmark landmark = landmarks.get(index);
            sameUpTo = landmark.position;
            if (landmark.equals(landmarkAt(landmark.position, log))) {
                break;
            }
            if (!log.isErased(landmark.stream)) {
                return false;
            }
            sameUpTo--;
        }
        return log.outcomesBetween(sameUpTo, position).stream().allMatch(logged -> log.isErased(logged.stream()));
    }

    private static @Nullable Landmark landmarkAt(long position, EventLog log) {
        return log.lastUpTo(position).map(Landmark::of).orElse(null);
    }

    /** An erasure is never deleted, so it needs no landmark before it; and those may name the erased player. */
    private static void pass(LoggedEvent logged, List<Landmark> passed) {
        passed.removeIf(earlier -> logged.event() instanceof Erased || earlier.stream.equals(logged.stream()));
        passed.add(Landmark.of(logged));
        if (passed.size() > LANDMARKS) {
            passed.remove(0);
        }
    }
}
