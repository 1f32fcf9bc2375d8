package dev.typeathon.ui.trivia;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.trivia.Bets;
import dev.typeathon.command.trivia.MakeMove;
import dev.typeathon.command.trivia.Move;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * A move as scripts and the page send it.
 *
 * @param amount a decimal, so that a fraction of a chip is refused instead of cut off
 */
record MoveRequest(
        @Nullable Integer turn,
        @Nullable String move,
        @Nullable Integer seat,
        @Nullable BigDecimal amount,
        @Nullable String text) {
    MakeMove asCommand(String game, Actor actor) {
        return new MakeMove(game, actor, needed(turn, "turn"), asMove());
    }

    private Move asMove() {
        return switch (needed(move, "move")) {
            case "buzz" -> new Move.Buzz(needed(seat, "seat"));
            case "bet" -> new Move.Bet(Bets.wholeChips(needed(amount, "amount")));
            case "answer" -> new Move.Answer(needed(text, "text"));
            case "pass" -> new Move.Pass();
            case "timeout" -> new Move.Timeout();
            case "next" -> new Move.Next();
            case "stop" -> new Move.Stop();
            default -> throw new Refusal("A move is buzz, bet, answer, pass, timeout, next or stop.");
        };
    }

    private static <T> T needed(@Nullable T value, String field) {
        if (value == null) {
            throw new Refusal("This move needs \"%s\".".formatted(field));
        }
        return value;
    }
}
