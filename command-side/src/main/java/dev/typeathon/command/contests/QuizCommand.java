package dev.typeathon.command.contests;

import dev.typeathon.command.Command;
import dev.typeathon.command.Refusal;
import java.util.List;
import java.util.Optional;

/** What can be asked of a contest only if it is a quiz. */
sealed interface QuizCommand<R> extends Command<R> {

    /** Each move stands or falls alone. The reply has, in their order, the refusal of each that fell. */
    record MakeMoves(@Override String stream, List<QuizMove> moves) implements QuizCommand<List<Optional<Refusal>>> {}

    record AcceptAnswer(@Override String stream, int number, String text, String author) implements QuizCommand<Void> {}

    /** @param number the judged question to move on from */
    record CallNext(@Override String stream, int number, String author) implements QuizCommand<Void> {}
}
