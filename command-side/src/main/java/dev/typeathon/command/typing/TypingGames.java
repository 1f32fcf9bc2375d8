package dev.typeathon.command.typing;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Library;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.typing.KeyForm;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.VariantEvent.NumbersAdded;
import dev.typeathon.events.typing.Variants;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Starts typing games outside contests. */
public final class TypingGames {
    private final Commands commands;
    private final Texts texts;
    private final Drills drills;
    private final KeyHistory keys;

    public TypingGames(Commands commands, Library library, RandomGenerator random, KeyHistory keys) {
        this.keys = keys;
        this.drills = new Drills(library, random);
        this.commands = commands;
        this.texts = new Texts(library, random);
    }

    /**
     * @param repeat the id of a game whose text and settings to give again, as practice, in place of the request
     * @param repeatable gives that game's first event, and refuses if the player may not have its text
     * @param variants gives those of that game
     * @param mistyped how often the player has mistyped each word; asked only by a mode that practises them
     * @return the command that started the game
     */
    public StartTyping start(
            String player,
            TextRequest request,
            @Nullable String repeat,
            Function<String, GameStarted> repeatable,
            Function<String, Variants> variants,
            Supplier<Map<String, Integer>> mistyped,
            PrivacyPolicy privacy) {
        Exercise exercise = repeat == null
                ? compose(request, mistyped, () -> keys.of(player))
                : repeating(repeat, repeatable.apply(repeat), variants.apply(repeat));
        return begin(StartTyping.alone(player, exercise), privacy.covers(exercise));
    }

    /** A fresh text, as a player would be given it. It starts nothing, and refuses what could not be played. */
    public Exercise compose(TextRequest request, Supplier<Map<String, Integer>> mistyped) {
        return compose(request, mistyped, Map::of);
    }

    /** The same for one player, whose weakest keys a drill can then practise. */
    public Exercise compose(
            TextRequest request, Supplier<Map<String, Integer>> mistyped, Supplier<Map<String, KeyForm>> forms) {
        if (Drills.MODE.equals(request.mode())) {
            return drills.compose(request, forms);
        }
        Modes.named(request.mode(), Drills.MODE);
        return texts.compose(request, mistyped);
    }

    public StartTyping begin(StartTyping start, boolean keepPrivate) {
        if (keepPrivate) {
            // In this order, a reader of the log knows that the game is private before it meets the text.
            commands.sendTogether(List.of(new HideGame(start.stream(), start.player()), start));
        } else {
            commands.send(start);
        }
        return start;
    }

    private static Exercise repeating(String game, GameStarted earlier, Variants variants) {
        if (!(earlier instanceof Started start)) {
            throw new Refusal("Only a typing game can be repeated.");
        }
        Exercise again = Exercise.repeating(game, start);
        if (variants.drill() != null) {
            return again.with(variants.drill());
        }
        return variants.numbers() ? again.with(new NumbersAdded()) : again;
    }
}
