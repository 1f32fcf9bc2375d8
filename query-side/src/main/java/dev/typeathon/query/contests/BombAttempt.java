package dev.typeathon.query.contests;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.bomb.BombEnd;
import dev.typeathon.events.bomb.BombEvent.Defused;
import dev.typeathon.events.bomb.BombEvent.Finished;
import dev.typeathon.events.bomb.BombEvent.TimerTicked;
import dev.typeathon.events.contests.BombScore;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The course of an attempt in a bomb round. */
final class BombAttempt extends Attempt {
    private final List<City.Defusal> defusals = new ArrayList<>();
    private long millis;
    private boolean hit;

    BombAttempt(String game) {
        super(game);
    }

    @Override
    void play(DomainEvent event) {
        if (event instanceof Defused defused) {
            millis = defused.millis();
            defusals.add(new City.Defusal(millis, defused.score()));
        } else if (event instanceof TimerTicked tick) {
            millis = tick.millis();
        } else if (event instanceof BombEnd end) {
            millis = end.millis();
            hit = end instanceof Finished;
        }
    }

    /** @param recorded what the contest has recorded for it, which leaves out all that followed the round's end */
    City city(String name, Outcome outcome, Optional<BombScore> recorded, boolean forReplay) {
        List<City.Defusal> counted = defusals.subList(
                0, Math.min(defusals.size(), recorded.map(BombScore::defused).orElse(Integer.MAX_VALUE)));
        City.Defusal last = counted.isEmpty() ? new City.Defusal(0, 0) : counted.get(counted.size() - 1);
        long until = recorded.map(BombScore::millis).orElse(millis);
        return new City(
                name,
                last.score(),
                counted.size(),
                outcome != Outcome.ABANDONED && !(hit && millis <= until),
                last.millis(),
                until,
                outcome,
                forReplay ? List.copyOf(counted) : null);
    }
}
