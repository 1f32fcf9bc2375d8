package dev.typeathon.command.typing;

import dev.typeathon.command.games.GameStatus;
import org.jspecify.annotations.Nullable;
import dev.typeathon.command.games.Receipt;
import dev.typeathon.events.typing.TypingResult;
import com.fasterxml.jackson.annotation.JsonInclude;
/** The reply to a batch of keys, with the result once the game is finished. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record TypingReceipt(@Override int next, @Override GameStatus status, @Nullable TypingResult result) implements Receipt {}
