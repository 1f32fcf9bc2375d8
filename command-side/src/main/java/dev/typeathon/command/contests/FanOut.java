package dev.typeathon.command.contests;

import dev.typeathon.command.Command;
import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import java.util.Collection;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** Does the same for many streams at once. */
final class FanOut {
    private FanOut() {}

    /** Returns when all is done. A failure stops none of the others, and is thrown at the end. */
    static <T> void forEach(Collection<T> items, Executor executor, Consumer<T> work) {
        CompletableFuture.allOf(items.stream()
                        .map(item -> CompletableFuture.runAsync(() -> work.accept(item), executor))
                        .toArray(CompletableFuture<?>[]::new))
                .join();
    }

    /** Sends a command to a game, unless that has been erased with its player. */
    static <R> Optional<R> unlessErased(Commands commands, Command<R> command) {
        try {
            return Optional.ofNullable(commands.send(command));
        } catch (Refusal refusal) {
            if (refusal.kind() == Refusal.Kind.UNKNOWN || refusal.kind() == Refusal.Kind.FORBIDDEN) {
                return Optional.empty();
            }
            throw refusal;
        }
    }
}
