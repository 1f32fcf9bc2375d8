package dev.typeathon.command.trivia;

import dev.typeathon.events.trivia.Moved;
import dev.typeathon.events.trivia.TriviaEvent.Answered;
import dev.typeathon.events.trivia.TriviaEvent.BetLocked;
import dev.typeathon.events.trivia.TriviaEvent.Buzzed;
import dev.typeathon.events.trivia.TriviaEvent.NextCalled;
import dev.typeathon.events.trivia.TriviaEvent.Passed;
import dev.typeathon.events.trivia.TriviaEvent.TimedOut;

/** What a player can do. */
public sealed interface Move {
    record Buzz(int seat) implements Move {}

    record Bet(long amount) implements Move {}

    record Answer(String text) implements Move {}

    record Pass() implements Move {}

    /** Tells the server to look at its clock. */
    record Timeout() implements Move {}

    record Next() implements Move {}

    record Stop() implements Move {}

    /** The move that an event records. */
    static Move behind(Moved event) {
        if (event instanceof Buzzed buzzed) {
            return new Buzz(buzzed.seat());
        } else if (event instanceof BetLocked locked) {
            return new Bet(locked.amount());
        } else if (event instanceof Answered answered) {
            return new Answer(answered.text());
        } else if (event instanceof Passed) {
            return new Pass();
        } else if (event instanceof TimedOut) {
            return new Timeout();
        }
        return event instanceof NextCalled ? new Next() : new Stop();
    }
}
