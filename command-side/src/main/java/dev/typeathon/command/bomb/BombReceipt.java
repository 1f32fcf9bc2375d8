package dev.typeathon.command.bomb;

import dev.typeathon.command.games.GameStatus;
import dev.typeathon.command.games.Receipt;
import dev.typeathon.events.bomb.BombResult;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a bomb game stands after a batch of keys.
 *
 * @param fallMillis the current bomb's whole fall
 * @param codes the current code and the 20 after it
 * @param result once the game has ended
 */
public record BombReceipt(
        @Override int next,
        @Override GameStatus status,
        int score,
        long fallMillis,
        List<String> codes,
        @Nullable BombResult result)
        implements Receipt {}
