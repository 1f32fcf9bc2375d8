package dev.typeathon.command.trivia;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Command;
import dev.typeathon.command.Refusal;

/**
 * Makes a move, unless the game has gone on since the table that it answers.
 *
 * @param turn that table's turn
 */
public record MakeMove(@Override String stream, Actor actor, int turn, Move move) implements Command<Table> {
    public MakeMove {
        if (turn < 0) {
            throw new Refusal("\"turn\" cannot be negative.");
        }
    }
}
