package dev.typeathon.command.typing;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.typeathon.command.games.GameStatus;
import dev.typeathon.command.games.Receipt;
import dev.typeathon.events.typing.TypingResult;
import org.jspecify.annotations.Nullable;

/**
 * The reply to a batch of keys, with the result once the game is finished.
 *
 * @param reason why its contest's round ended, if it was abandoned for that
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record TypingReceipt(
        @Override int next,
        @Override GameStatus status,
        @Nullable TypingResult result,
        @Nullable UnroundedResult unrounded,
        @Nullable String reason)
        implements Receipt {
    public TypingReceipt(int next, GameStatus status, @Nullable TypingResult result) {
        this(next, status, result, null, null);
    }
}
