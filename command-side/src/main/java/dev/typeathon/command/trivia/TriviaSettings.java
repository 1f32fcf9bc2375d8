package dev.typeathon.command.trivia;

import dev.typeathon.command.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * How a game is to be played.
 *
 * @param seconds the time for each question; none for no timer
 * @param questions how many to ask, if the pack has so many
 */
public record TriviaSettings(int seats, @Nullable Integer seconds, int questions) {
    public static final int USUAL_QUESTIONS = 10;
    public static final int MOST_QUESTIONS = 40;
    public static final int MOST_SECONDS = 600;

    public TriviaSettings {
        if (seats < 1 || seats > 2) {
            throw new Refusal("Trivia is for 1 or 2 players.");
        }
        if (seconds != null && (seconds < 1 || seconds > MOST_SECONDS)) {
            throw new Refusal(
                    "The timer takes 1 to %d seconds. Leave it out to play without one.".formatted(MOST_SECONDS));
        }
        if (questions < 1 || questions > MOST_QUESTIONS) {
            throw new Refusal("A game has 1 to %d questions.".formatted(MOST_QUESTIONS));
        }
    }

    boolean ranked() {
        return seats == 1 && questions == USUAL_QUESTIONS;
    }
}
