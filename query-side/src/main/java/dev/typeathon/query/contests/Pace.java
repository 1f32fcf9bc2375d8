package dev.typeathon.query.contests;

import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** How far a stored game had come at each moment. Past its end, it goes on at its average speed. */
final class Pace {
    private static final double MILLIS_A_CHARACTER_AT_ONE_WPM = 12_000;
    private static final long SECOND = 1_000;

    /** From second 0, as far as the last whole second before the end. */
    private final List<Integer> bySecond;

    private final long millis;
    private final double wpm;

    /** @param ticks the characters that counted after each whole second */
    Pace(List<Integer> ticks, long millis, double wpm) {
        this.millis = Math.max(millis, 1);
        this.bySecond = Stream.concat(Stream.of(0), ticks.stream().limit((this.millis - 1) / SECOND))
                .toList();
        this.wpm = wpm;
    }

    /** Its lane on a race's track, at a time of that race. It stops at the end of the clock or of the text. */
    Lane lane(String name, Race track, long raceMillis, boolean forReplay) {
        long end = track.seconds() == null
                ? timeFor(Objects.requireNonNull(track.characters()))
                : track.seconds() * SECOND;
        long time = Math.max(0, Math.min(raceMillis, end));
        double characters = charactersAt(time);
        double speed = characters * MILLIS_A_CHARACTER_AT_ONE_WPM / Math.max(time, SECOND);
        List<Integer> series = forReplay
                ? LongStream.rangeClosed(1, time / SECOND)
                        .mapToObj(second -> (int) Math.round(charactersAt(second * SECOND)))
                        .toList()
                : null;
        Outcome outcome = time < end ? Outcome.RUNNING : Outcome.COUNTED;
        return new Lane(
                name,
                (int) Math.round(characters),
                Math.round(speed * 100) / 100.0,
                0,
                time,
                outcome,
                series,
                speed,
                true);
    }

    private double charactersAt(long time) {
        if (time >= millis) {
            return wpm * time / MILLIS_A_CHARACTER_AT_ONE_WPM;
        }
        int second = (int) (time / SECOND);
        long from = second * SECOND;
        long to = Math.min(from + SECOND, millis);
        double next = to == millis ? charactersAt(millis) : bySecond.get(second + 1);
        return bySecond.get(second) + (next - bySecond.get(second)) * (time - from) / (to - from);
    }

    private long timeFor(int characters) {
        for (long from = 0; from < millis; from += SECOND) {
            long to = Math.min(from + SECOND, millis);
            double before = charactersAt(from);
            double after = charactersAt(to);
            if (after >= characters) {
                return from + Math.round((to - from) * (characters - before) / (after - before));
            }
        }
        return Math.round(characters * MILLIS_A_CHARACTER_AT_ONE_WPM / wpm);
    }
}
