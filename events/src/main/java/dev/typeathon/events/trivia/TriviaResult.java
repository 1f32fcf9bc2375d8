package dev.typeathon.events.trivia;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * @param balances by seat
 * @param winner the seat with more chips in a game of two; nobody after a draw
 * @param asked how many questions appeared
 * @param right how many were answered right
 */
public record TriviaResult(List<Long> balances, @Nullable Integer winner, int asked, int right) {}
