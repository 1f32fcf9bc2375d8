package dev.typeathon.command.fairplay;

import dev.typeathon.events.reviews.Finding;
import dev.typeathon.events.reviews.ReviewEvent.Flagged;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** Runs every check on a game that is about to finish. */
public final class Referee {

    private static final List<Check> OF_THE_HANDS = List.of(new TooFast(), new TooEven());
    private static final List<Check> OF_THE_CLOCK = List.of(new SlowMotion(), new LateKeys());

    private Referee() {}

    /** The flag to record before the game's end, or nothing. */
    public static List<Flagged> review(String game, String player, KeyTrail trail, Uptime uptime) {
        List<Stretch> all = trail.stretches();
        Instant upSince = uptime.since();
        List<Stretch> undisturbed =
                all.stream().filter(stretch -> stretch.began().isAfter(upSince)).toList();
        List<Finding> findings = Stream.concat(examine(OF_THE_HANDS, all), examine(OF_THE_CLOCK, undisturbed))
                .toList();
        return findings.isEmpty() ? List.of() : List.of(new Flagged(game, player, findings));
    }

    private static Stream<Finding> examine(List<Check> checks, List<Stretch> game) {
        return checks.stream().flatMap(check -> check.examine(game).stream());
    }
}
