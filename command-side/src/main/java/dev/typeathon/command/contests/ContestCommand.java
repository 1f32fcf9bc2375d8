package dev.typeathon.command.contests;

import dev.typeathon.command.Command;
import dev.typeathon.command.typing.StartTyping;
import dev.typeathon.events.contests.ContestIds;
import java.util.random.RandomGenerator;

/** What can be asked of a contest. An author is an organiser's id, or {@code operator}. */
public sealed interface ContestCommand<R> extends Command<R> {
    record Create(String code, ContestPlan plan, String author) implements ContestCommand<Void> {
        /** No vowels, so that no code is a word; nothing that looks like something else from the back of a room. */
        private static final String SIGNS = "CDFHJKMNPRTVWX34679";

        private static final int LENGTH = 6;

        public static Create underNewCode(ContestPlan plan, String author, RandomGenerator random) {
            var code = new StringBuilder();
            random.ints(LENGTH, 0, SIGNS.length()).forEach(sign -> code.append(SIGNS.charAt(sign)));
            return new Create(code.toString(), plan, author);
        }

        @Override
        public String stream() {
            return ContestIds.ofCode(code);
        }
    }

    record Join(@Override String stream, String player) implements ContestCommand<Void> {}

    /** Changes nothing. Its reply is the command that uses the attempt, and that can succeed only once. */
    record Admit(@Override String stream, String player, int attempt) implements ContestCommand<StartTyping> {}

    record Grant(@Override String stream, String player, String author) implements ContestCommand<Void> {}

    /** It names its round, so that two organisers who press at once start only one. */
    record StartRound(@Override String stream, int round, String author) implements ContestCommand<Void> {}

    record StopRound(@Override String stream, int round, String author) implements ContestCommand<Void> {}

    record Close(@Override String stream, String author) implements ContestCommand<Void> {}
}
