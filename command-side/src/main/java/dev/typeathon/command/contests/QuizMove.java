package dev.typeathon.command.contests;

import java.time.Instant;

/** What a player can do in a quiz for the room. */
sealed interface QuizMove {

    String player();

    /** The question that it is for. */
    int number();

    /** When it reached the server, which is what counts however long it waits for its commit. */
    Instant at();

    record Bet(
            @Override String player,
            @Override int number,
            long amount,
            @Override Instant at) implements QuizMove {}

    record Answer(
            @Override String player,
            @Override int number,
            String text,
            @Override Instant at) implements QuizMove {}
}
