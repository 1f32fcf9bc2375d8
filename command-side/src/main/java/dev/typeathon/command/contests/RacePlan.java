package dev.typeathon.command.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Library;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestEvent.Joined;
import dev.typeathon.events.contests.ContestEvent.RaceHosted;
import dev.typeathon.events.contests.Format;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** A race among friends, as it is asked for. Whoever sets it up hosts it, and is its first player. */
record RacePlan(ContestPlan typing) implements Plan {
    static RacePlan of(String name, Format format) {
        if (format.game() != GameKind.TYPING) {
            throw new Refusal(
                    "A race among friends is a typing game. A teacher or an organiser can hold a contest of another.");
        }
        return new RacePlan(ContestPlan.of(name, format, null, false));
    }

    /** Friends without an account join as guests, so that a race leaves no account behind. */
    @Override
    public boolean nicknames() {
        return false;
    }

    @Override
    public List<ContestEvent> opening(
            String code, String author, Library library, RandomGenerator random, Instant now) {
        var events = new ArrayList<>(typing.opening(code, author, library, random, now));
        events.add(1, new RaceHosted(author));
        events.add(new Joined(author));
        return events;
    }
}
