package dev.typeathon.command.trivia;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Command;
import org.jspecify.annotations.Nullable;

/**
 * Deals a new game.
 *
 * @param pack a pack's name, or nothing for the default
 */
public record StartTrivia(
        @Override String stream, Actor actor, @Nullable String pack, TriviaSettings settings)
        implements Command<Table> {}
