package dev.typeathon.command.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.bomb.DeactivationCodes;
import dev.typeathon.command.content.Codes;
import dev.typeathon.command.content.Library;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestEvent.BombRoundCreated;
import dev.typeathon.events.contests.ContestEvent.DeckDealt;
import dev.typeathon.events.contests.Format;
import dev.typeathon.events.contests.Window;
import java.time.Instant;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A bomb round, as it is asked for.
 *
 * @param pack the code pack, or none for the default
 */
public record BombPlan(
        String name, @Nullable String pack, @Override boolean nicknames) implements Plan {
    public BombPlan {
        name = Titles.checked("A contest", name);
    }

    static BombPlan of(String name, Format format, @Nullable Window window, boolean nicknames) {
        if (window != null) {
            throw new Refusal("A bomb round is played live, from one signal, so it cannot have a window of time.");
        }
        return new BombPlan(name, format.pack(), nicknames);
    }

    @Override
    public List<ContestEvent> opening(
            String code, String author, Library library, RandomGenerator random, Instant now) {
        Codes codes = library.codes(pack);
        return List.of(
                new BombRoundCreated(code, name, codes.name(), nicknames, author),
                new DeckDealt(1, DeactivationCodes.deal(codes, random)));
    }
}
