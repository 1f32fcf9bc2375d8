package dev.typeathon.command.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Library;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.contests.Format;
import dev.typeathon.events.contests.Window;
import java.time.Instant;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A contest of any game, as it is asked for. */
public interface Plan {
    /** Whether a visitor may join with a nickname alone. */
    boolean nicknames();

    /**
     * Draws what is to be played, and gives the contest's first events. It stores nothing, so it also tries a plan out.
     *
     * @throws Refusal if the plan cannot be played, as when its pack is gone
     */
    List<? extends DomainEvent> opening(
            String code, String author, Library library, RandomGenerator random, Instant now);

    /** @param window none for a live contest */
    static Plan of(String name, Format format, @Nullable Window window, boolean nicknames) {
        return switch (format.game()) {
            case TYPING -> ContestPlan.of(name, format, window, nicknames);

            case BOMB -> BombPlan.of(name, format, window, nicknames);

            case TRIVIA -> QuizPlan.of(name, format, window, nicknames);
        };
    }
}
