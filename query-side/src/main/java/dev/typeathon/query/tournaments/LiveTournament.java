package dev.typeathon.query.tournaments;

import dev.typeathon.events.EventLog;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.players.PlayerEvent.Erased;
import dev.typeathon.events.players.PlayerEvent.Registered;
import dev.typeathon.events.players.PlayerEvent.Renamed;
import dev.typeathon.events.tournaments.StageOutcome;
import dev.typeathon.events.tournaments.TournamentEvent;
import dev.typeathon.events.tournaments.TournamentEvent.Created;
import dev.typeathon.events.tournaments.TournamentEvent.Joined;
import dev.typeathon.events.tournaments.TournamentEvent.StageOpened;
import dev.typeathon.events.tournaments.TournamentRecord;
import dev.typeathon.query.WatchedStreams;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One tournament in memory, with its players' names and its stages' outcomes. */
final class LiveTournament {
    private final EventLog log;
    private final TournamentRecord record;
    private final Map<String, String> names = new HashMap<>();
    private final Map<Integer, StageOutcome> outcomes = new HashMap<>();
    private final WatchedStreams watches = new WatchedStreams();
    private long revision;
    private boolean resultsMayDiffer;
    private @Nullable TournamentState state;

    private LiveTournament(EventLog log, Created terms) {
        this.log = log;
        this.record = new TournamentRecord(terms);
    }

    static Optional<LiveTournament> read(EventLog log, String id) {
        return log.firstOf(id)
                .map(LoggedEvent::event)
                .filter(Created.class::isInstance)
                .map(terms -> {
                    var tournament = new LiveTournament(log, (Created) terms);
                    tournament.watch(id, tournament::evolve);
                    return tournament;
                });
    }

    /** Takes any event of the log. */
    void take(LoggedEvent logged) {
        // An erased player goes at once, even before the tournament has recorded that.
        if (logged.event() instanceof Erased erased && names.remove(erased.player()) != null) {
            changedBy(logged);
        }
        watches.take(logged);
    }

    /** Made once for each change, however many ask. */
    TournamentState state() {
        if (state == null) {
            state = new TournamentState(
                    record,
                    revision,
                    record.competitors().stream()
                            .flatMap(player -> member(player).stream())
                            .toList());
        }
        return state;
    }

    /** The ids of the opened stages' contests. */
    List<String> contests(boolean withResultToo) {
        return record.openedStages().stream()
                .filter(stage -> withResultToo || !record.hasResult(stage))
                .map(record::streamOf)
                .toList();
    }

    /** Whether a stage has a result, or has lost one, and the tournament has yet to record that. */
    boolean awaitsPoints() {
        resultsMayDiffer = resultsMayDiffer
                && outcomes.entrySet().stream()
                        .anyMatch(stage -> !stage.getValue().places().equals(record.placesIn(stage.getKey())));
        return resultsMayDiffer;
    }

    private Optional<Member> member(String player) {
        return Optional.ofNullable(names.get(player))
                .map(name -> new Member(
                        player,
                        name,
                        record.teamOf(player).map(record::teamName).orElse(null)));
    }

    private void evolve(LoggedEvent logged) {
        var event = (TournamentEvent) logged.event();
        record.evolve(event);
        changedBy(logged);
        if (event instanceof Joined joined) {
            watch(joined.player(), this::takeName);
        } else if (event instanceof StageOpened opened) {
            var outcome = new StageOutcome();
            outcomes.put(opened.stage(), outcome);
            watch(record.streamOf(opened.stage()), ofContest -> {
                outcome.evolve(ofContest.event());
                resultsMayDiffer |= StageOutcome.turnsOn(ofContest.event());
            });
        }
    }

    private void takeName(LoggedEvent logged) {
        if (logged.event() instanceof Registered registered) {
            names.put(registered.player(), registered.name());
        } else if (logged.event() instanceof Renamed renamed) {
            names.put(renamed.player(), renamed.name());
            changedBy(logged);
        }
    }

    private void changedBy(LoggedEvent logged) {
        revision = Math.max(revision, logged.position());
        state = null;
    }

    private void watch(String stream, Consumer<LoggedEvent> reader) {
        watches.watch(stream, reader);
        log.outcomesOf(stream).forEach(this::take);
    }
}
