package dev.typeathon.command.trivia;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.typeathon.events.trivia.TriviaEvent.Answered;
import dev.typeathon.events.trivia.TriviaEvent.TimedOut;
import org.jspecify.annotations.Nullable;

/**
 * How the latest try at a question went.
 *
 * @param seat who tried; nobody if the question passed
 * @param given what they answered; nothing if they did not
 * @param change the chips won, or below zero the chips lost
 * @param answer the right answer, once nobody may still try
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Verdict(
        boolean right,
        boolean timedOut,
        @Nullable Integer seat,
        @Nullable String given,
        long change,
        @Nullable String answer) {
    static Verdict on(Answered answered) {
        return new Verdict(answered.right(), false, answered.seat(), answered.text(), 0, null);
    }

    static Verdict on(TimedOut timedOut) {
        return new Verdict(false, true, timedOut.seat(), null, 0, null);
    }

    static Verdict passed() {
        return new Verdict(false, false, null, null, 0, null);
    }

    Verdict paying(long chips) {
        return new Verdict(right, timedOut, seat, given, chips, answer);
    }

    Verdict revealing(String rightAnswer) {
        return new Verdict(right, timedOut, seat, given, change, rightAnswer);
    }
}
