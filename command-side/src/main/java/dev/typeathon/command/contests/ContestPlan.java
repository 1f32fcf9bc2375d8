package dev.typeathon.command.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.contests.ContestCommand.Create;
import dev.typeathon.command.typing.TextRequest;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.Format;
import dev.typeathon.events.contests.Window;
import dev.typeathon.events.typing.TypingMode;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A typing contest, as it is asked for.
 *
 * @param window none for a live race
 */
public record ContestPlan(
        String name,
        TextRequest text,
        int attempts,
        @Nullable Window window,
        @Override boolean nicknames) implements Plan {
    public static final int LONGEST_NAME = 60;
    public static final int MOST_ATTEMPTS = 10;

    public ContestPlan {
        name = Titles.checked("A contest", name);
        if (attempts < 1 || attempts > MOST_ATTEMPTS) {
            throw new Refusal("A contest allows 1 to %d attempts.".formatted(MOST_ATTEMPTS));
        }
        if (TypingMode.CORRECTION.label().equals(text.mode())) {
            throw new Refusal("A correction game has a text of its own for each player, so it cannot be a contest.");
        }
        if (window != null && !window.opens().isBefore(window.closes())) {
            throw new Refusal("A window must close after it opens.");
        }
    }

    static ContestPlan of(String name, Format format, @Nullable Window window, boolean nicknames) {
        var text = new TextRequest(
                format.mode(),
                format.seconds(),
                format.punctuation(),
                format.words(),
                format.length(),
                format.pack(),
                format.text());
        return new ContestPlan(name, text, Objects.requireNonNullElse(format.attempts(), 1), window, nicknames);
    }

    @Override
    public List<ContestEvent> opening(
            String code, String author, Library library, RandomGenerator random, Instant now) {
        return ContestRules.create(new Create(code, this, author), new Draw(library, random), now);
    }
}
