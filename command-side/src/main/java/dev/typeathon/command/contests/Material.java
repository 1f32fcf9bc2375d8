package dev.typeathon.command.contests;

import dev.typeathon.command.Command;
import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestEvent.BombRoundCreated;
import dev.typeathon.events.contests.ContestEvent.Created;
import dev.typeathon.events.contests.Terms;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What everyone plays in each attempt of a contest: a text, or a deck of codes. Attempts count from 1. */
interface Material {
    /** Empty for a game that has no attempts. */
    static Optional<Material> of(Terms terms) {
        if (terms instanceof Created typing) {
            return Optional.of(new DrawnTexts(typing));
        }
        return terms instanceof BombRoundCreated bomb ? Optional.of(new DealtDecks(bomb)) : Optional.empty();
    }

    void evolve(ContestEvent event);

    /** For how many attempts it has been drawn. */
    int count();

    /** That of one more attempt. */
    ContestEvent drawNext(Draw draw);

    /** How long an attempt may take in a live round. */
    Duration timeFor(int attempt);

    /**
     * The command that begins an attempt's game.
     *
     * @param signal none in a window of time
     */
    Command<Void> start(String contest, AttemptId attempt, @Nullable Instant signal);
}
