package dev.typeathon.command.fairplay;

import dev.typeathon.events.reviews.Finding;
import dev.typeathon.events.reviews.ReviewEvent.Flagged;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs every check on a game that is about to finish. */
public final class Referee {

    /** The check that finds keys which came long after their time. */
    public static final String LATE_KEYS = "late-keys";

    private Referee() {}

    /** The flag to record before the game's end, or nothing. */
    public static List<Flagged> review(String game, String player, KeyTrail trail, Uptime uptime) {
        return review(game, player, trail, uptime, Duration.ZERO);
    }

    /** @param timeLimit the game's, or zero if it has none */
    public static List<Flagged> review(String game, String player, KeyTrail trail, Uptime uptime, Duration timeLimit) {
        List<Stretch> all = trail.stretches();
        Instant upSince = uptime.since();
        List<Stretch> undisturbed =
                all.stream().filter(stretch -> stretch.began().isAfter(upSince)).toList();
        List<Finding> findings = Stream.of(
                        new TooFast().examine(all),
                        new TooEven().examine(all),
                        new SlowMotion().examine(undisturbed),
                        new LateKeys(upSince, timeLimit).examine(all))
                .flatMap(Optional::stream)
                .toList();
        return findings.isEmpty() ? List.of() : List.of(new Flagged(game, player, findings));
    }
}
