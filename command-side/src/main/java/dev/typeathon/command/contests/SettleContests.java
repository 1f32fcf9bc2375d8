package dev.typeathon.command.contests;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Reaction;
import dev.typeathon.command.contests.ContestCommand.Settle;
import dev.typeathon.command.contests.Deadlines.Deadline;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestEvent.Cancelled;
import dev.typeathon.events.contests.ContestEvent.Closed;
import dev.typeathon.events.contests.ContestEvent.KeysAwaited;
import dev.typeathon.events.contests.ContestEvent.RaceHosted;
import dev.typeathon.events.contests.ContestEvent.RoundStopped;
import dev.typeathon.events.contests.QuizEvent;
import dev.typeathon.events.contests.QuizEvent.BettingClosed;
import dev.typeathon.events.contests.QuizEvent.QuestionOpened;
import dev.typeathon.events.contests.QuizEvent.TimeExtended;
import dev.typeathon.events.players.PlayerEvent;
import dev.typeathon.events.players.PlayerEvent.Erased;
import dev.typeathon.events.players.PlayerEvent.Reinstated;
import dev.typeathon.events.players.PlayerEvent.Suspended;
import dev.typeathon.events.reviews.Decision;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.messaging.annotation.SourceId;
import org.jspecify.annotations.Nullable;

/** When something happens that bears on a contest, has that contest settle, and notes its next deadline. */
public final class SettleContests implements Reaction {
    private final Commands commands;
    private final EventLog log;
    private final ContestIndex index;
    private final Deadlines deadlines;

    /** By contest, the players of whom there is news. A room that finishes at once is judged in a few commits. */
    private final Map<String, Set<String>> news = new LinkedHashMap<>();

    public SettleContests(Commands commands, EventLog log, ContestIndex index, Deadlines deadlines) {
        this.commands = commands;
        this.log = log;
        this.index = index;
        this.deadlines = deadlines;
    }

    @Override
    public String name() {
        return "contests";
    }

    @EventHandler
    void on(ContestEvent event, @SourceId String contest) {
        if (event instanceof KeysAwaited
                || event instanceof RoundStopped
                || event instanceof Closed
                || event instanceof Cancelled
                || event instanceof RaceHosted) {
            newsOf(contest);
        }
    }

    @EventHandler
    void on(QuizEvent event, @SourceId String contest) {
        if (event instanceof QuestionOpened || event instanceof BettingClosed || event instanceof TimeExtended) {
            newsOf(contest);
        }
    }

    @EventHandler
    void on(GameStarted start) {
        if (start.contest() != null) {
            newsOf(start.contest()).add(start.player());
        }
    }

    @EventHandler
    void on(GameEnded end, @SourceId String game) {
        aboutGame(game);
    }

    @EventHandler
    void on(Decision review) {
        aboutGame(review.game());
    }

    @EventHandler
    void on(PlayerEvent event) {
        if (event instanceof Suspended || event instanceof Reinstated || event instanceof Erased) {
            index.joinedBy(event.player()).forEach(contest -> newsOf(contest).add(event.player()));
        }
    }

    @Override
    public void afterBatch() {
        news.forEach(this::settle);
        news.clear();
    }

    /** For a start: contests that release 0.1.0 stored get their results before anyone asks for them. */
    public void settleUndecided() {
        index.undecided().forEach(contest -> settle(contest, null));
    }

    /** @param players none for everyone */
    void settle(String contest, @Nullable Set<String> players) {
        commands.send(new Settle(contest, players)).ifPresent(next -> deadlines.add(new Deadline(contest, next)));
    }

    private void aboutGame(String game) {
        log.firstOf(game).ifPresent(first -> on((GameStarted) first.event()));
    }

    private Set<String> newsOf(String contest) {
        return news.computeIfAbsent(contest, id -> new LinkedHashSet<>());
    }
}
