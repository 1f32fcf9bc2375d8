package dev.typeathon.command.typing;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Library;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.typing.TypingEvent.Started;
import java.util.Map;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** Starts typing games outside contests. Each method replies with the command that started one. */
public final class TypingGames {
    private final Commands commands;
    private final Texts texts;

    public TypingGames(Commands commands, Library library, RandomGenerator random) {
        this.commands = commands;
        this.texts = new Texts(library, random);
    }

    /** @param mistyped how often the player has mistyped each word; asked only by a mode that practises them */
    public StartTyping start(String player, TextRequest request, Supplier<Map<String, Integer>> mistyped) {
        return start(player, texts.compose(request, mistyped));
    }

    /** Gives the text and the settings of an earlier game again, as practice. */
    public StartTyping repeat(String player, String game, GameStarted earlier) {
        if (!(earlier instanceof Started start)) {
            throw new Refusal("Only a typing game can be repeated.");
        }
        return start(player, Exercise.repeating(game, start));
    }

    private StartTyping start(String player, Exercise exercise) {
        StartTyping start = StartTyping.alone(player, exercise);
        commands.send(start);
        return start;
    }
}
