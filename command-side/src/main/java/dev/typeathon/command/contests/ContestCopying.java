package dev.typeathon.command.contests;

import dev.typeathon.command.Commands;
import dev.typeathon.command.contests.ContestCommand.DescribeOriginal;
import dev.typeathon.command.players.Staff;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.contests.ContestEvent.Created;
import dev.typeathon.events.contests.Format;
import dev.typeathon.events.contests.Programme;
import dev.typeathon.events.contests.Terms;
import dev.typeathon.events.contests.Window;
import dev.typeathon.events.typing.TypingMode;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Sets up a contest like another: the same settings, with a new code, a fresh draw and no players. It is no stage. */
public final class ContestCopying {
    private static final String MARK = " (copy)";

    /** @param format with its own text, if it has one */
    public record Original(
            String name, Format format, @Nullable Window window, boolean nicknames, boolean race) {
        static Original of(ContestRules contest) {
            Programme programme = contest.programme();
            Terms terms = programme.setup();
            Format format = terms instanceof Created typing && typing.mode() == TypingMode.CUSTOM
                    ? terms.format().withText(contest.texts().get(0).text())
                    : terms.format();
            return new Original(
                    programme.name(),
                    format,
                    terms.window(),
                    terms.nicknames(),
                    programme.host().isPresent());
        }
    }

    private final Commands commands;
    private final ContestAdministration administration;
    private final RaceHosting races;
    private final Clock clock;
    private final boolean membersOnly;

    /** @param membersOnly whether the site is private */
    public ContestCopying(
            Commands commands,
            ContestAdministration administration,
            RaceHosting races,
            Clock clock,
            boolean membersOnly) {
        this.commands = commands;
        this.administration = administration;
        this.races = races;
        this.clock = clock;
        this.membersOnly = membersOnly;
    }

    /**
     * Returns the copy's code. A player's copy of a race among friends is a race that they host.
     *
     * @param name none for the original's, marked as a copy
     */
    public String copy(String contest, @Nullable String name, String author) {
        return copyAs(contest, name, author, true);
    }

    /** @param organiser whether the author is one, and so may use a pack that is kept for contests */
    public String copyAs(String contest, @Nullable String name, String author, boolean organiser) {
        Original original = commands.send(new DescribeOriginal(contest));
        String title = name == null ? marked(original.name()) : name;
        if (original.race() && StreamIds.prefixOf(author).equals(StreamIds.PLAYER)) {
            return races.open(title, original.format(), author);
        }
        Window window = original.window() == null ? null : stillToClose(original.window());
        return administration.hold(
                Plan.of(title, original.format(), window, original.nicknames() && !membersOnly),
                new Staff(author, organiser));
    }

    /** A window that has passed gives one of the same length, from now. */
    private Window stillToClose(Window window) {
        Instant now = clock.instant();
        return window.closes().isAfter(now)
                ? window
                : new Window(now, now.plus(Duration.between(window.opens(), window.closes())));
    }

    private static String marked(String name) {
        int kept = Math.min(name.codePointCount(0, name.length()), ContestPlan.LONGEST_NAME - MARK.length());
        return name.substring(0, name.offsetByCodePoints(0, kept)) + MARK;
    }
}
