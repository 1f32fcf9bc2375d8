package dev.typeathon.query.classes;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.events.reviews.ReviewStatus;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where one pupil stands with one assignment.
 *
 * @param best the fastest attempt that meets the pupil's targets, or else the fastest; none until one counts
 * @param attempts also those that do not count
 * @param latest the game of the latest attempt
 * @param inReview the game of the earliest attempt that awaits review
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
public record Mark(
        Status status,
        @Nullable Result best,
        int attempts,
        @Nullable String latest,
        @Nullable String inReview) {
    public static final Mark NOT_STARTED = new Mark(Status.NOT_STARTED, null, 0, null, null);

    /** @param attempts at least one, in finishing order */
    static Mark of(List<Attempt> attempts, Targets targets) {
        List<Attempt> counting = attempts.stream().filter(Attempt::counts).toList();
        List<Attempt> passing = counting.stream()
                .filter(attempt -> attempt.lacks(targets).isEmpty())
                .toList();
        return new Mark(
                statusOf(passing, targets),
                (passing.isEmpty() ? counting : passing)
                        .stream().map(Attempt::result).max(Result.SLOWEST_FIRST).orElse(null),
                attempts.size(),
                attempts.get(attempts.size() - 1).result().game(),
                attempts.stream()
                        .filter(attempt -> attempt.standing() == ReviewStatus.PENDING)
                        .map(attempt -> attempt.result().game())
                        .findFirst()
                        .orElse(null));
    }

    /** The mark for its attempts and later ones together, under the same targets. */
    Mark followedBy(Mark later) {
        Status reached = Collections.max(List.of(status, later.status));
        return new Mark(
                reached,
                Stream.of(this, later)
                        .filter(mark -> mark.status.done() == reached.done())
                        .flatMap(mark -> Stream.ofNullable(mark.best))
                        .max(Result.SLOWEST_FIRST)
                        .orElse(null),
                attempts + later.attempts,
                later.latest,
                inReview == null ? later.inReview : inReview);
    }

    public boolean awaitsReview() {
        return inReview != null;
    }

    private static Status statusOf(List<Attempt> passing, Targets targets) {
        if (passing.isEmpty()) {
            return Status.TRIED;
        }
        return passing.stream().allMatch(attempt -> attempt.endedAt().isAfter(targets.due()))
                ? Status.LATE
                : Status.PASSED;
    }
}
