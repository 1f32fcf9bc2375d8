package dev.typeathon.query.contests;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.InPlay;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestEvent.AttemptGranted;
import dev.typeathon.events.contests.ContestEvent.Joined;
import dev.typeathon.events.contests.ContestEvent.PlayerReadmitted;
import dev.typeathon.events.contests.ContestEvent.PlayerWithdrawn;
import dev.typeathon.events.contests.ContestEvent.RematchCalled;
import dev.typeathon.events.contests.ContestEvent.TextDrawn;
import dev.typeathon.events.contests.Judgement;
import dev.typeathon.events.contests.Programme;
import dev.typeathon.events.contests.QuizEvent;
import dev.typeathon.events.contests.Results;
import dev.typeathon.events.contests.Ruling;
import dev.typeathon.events.contests.Terms;
import dev.typeathon.events.players.GuestEvent.Named;
import dev.typeathon.events.players.PlayerEvent.Erased;
import dev.typeathon.events.players.PlayerEvent.Reinstated;
import dev.typeathon.events.players.PlayerEvent.Suspended;
import dev.typeathon.events.reviews.ReviewEvent;
import dev.typeathon.query.WatchedStreams;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One contest in memory, with its players and their games. Every id in a contest is derived from the one before, so
 * it is read stream by stream without a scan, and then kept up to date from the log's end.
 */
final class LiveContest {
    private final EventLog log;
    private final String id;
    private final Programme programme;
    private final Results results = new Results();
    private final Unanswered unanswered = new Unanswered();
    private final Map<String, Entrant> entrants = new LinkedHashMap<>();
    private final Map<Integer, Integer> textLengths = new HashMap<>();
    private final WatchedStreams watches = new WatchedStreams();
    private final @Nullable LiveQuiz quiz;
    private final Room room;
    private final Memo<Attendance> attendance = new Memo<>();
    private long revision;

    /** Games before the latest rematch are not read: a room may have had hundreds. */
    private int firstWatched = 1;

    private LiveContest(EventLog log, String id, Terms terms, Ghosts ghosts) {
        this.log = log;
        this.id = id;
        this.programme = new Programme(terms);
        this.quiz = terms instanceof QuizEvent.Dealt dealt ? new LiveQuiz(this, dealt) : null;
        this.room = new Room(this, log, ghosts);
    }

    static Optional<LiveContest> read(EventLog log, String id, Ghosts ghosts) {
        List<LoggedEvent> stream = log.stream(id);
        if (stream.isEmpty() || !(stream.get(0).event() instanceof Terms terms)) {
            return Optional.empty();
        }
        var contest = new LiveContest(log, id, terms, ghosts);
        for (LoggedEvent logged : stream) {
            if (logged.event() instanceof RematchCalled rematch) {
                contest.firstWatched = rematch.round();
            }
        }
        contest.watch(id, stream, contest::evolve);
        return Optional.of(contest);
    }

    /** Takes any event of the log. */
    void take(LoggedEvent logged) {
        if (logged.event() instanceof Erased erased) {
            entrant(erased.player()).ifPresent(entrant -> evolve(entrant, logged));
            erased.guests().forEach(guest -> entrant(guest).ifPresent(entrant -> evolve(entrant, logged)));
        }
        room().ifPresent(friends -> friends.take(logged));
        watches.take(logged);
    }

    String id() {
        return id;
    }

    Programme programme() {
        return programme;
    }

    Results results() {
        return results;
    }

    Optional<LiveQuiz> quiz() {
        return Optional.ofNullable(quiz);
    }

    Optional<Room> room() {
        return programme.host().map(host -> room);
    }

    Unanswered unanswered() {
        return unanswered;
    }

    /** In the order in which they joined. An erased player goes at once, even before the contest has recorded that. */
    List<Entrant> entrants() {
        return attendance().entrants();
    }

    Attendance attendance() {
        return attendance.at(
                revision,
                () -> Attendance.of(
                        entrants.values().stream()
                                .filter(entrant -> !entrant.name().isEmpty() && results.competes(entrant.id()))
                                .toList(),
                        programme,
                        results));
    }

    Optional<Entrant> entrant(String player) {
        return Optional.ofNullable(entrants.get(player));
    }

    int textLength(int attempt) {
        return textLengths.getOrDefault(attempt, 0);
    }

    long revision() {
        return revision;
    }

    private void evolve(LoggedEvent logged) {
        if (logged.event() instanceof ContestEvent event) {
            evolve(event, logged);
        } else if (logged.event() instanceof QuizEvent event && quiz != null) {
            quiz.evolve(event);
        }
    }

    private void evolve(ContestEvent event, LoggedEvent logged) {
        room.evolve(event);
        programme.evolve(event, logged.time());
        results.evolve(event);
        if (event instanceof TextDrawn drawn) {
            textLengths.put(
                    drawn.attempt(), drawn.text().codePointCount(0, drawn.text().length()));
        } else if (event instanceof Joined joined) {
            var entrant = new Entrant(joined.player());
            entrants.put(entrant.id(), entrant);
            watch(entrant.id(), own -> evolve(entrant, own));
            programme.attemptsOf(entrant.id()).forEach(number -> watchAttempt(entrant, number));
        } else if (event instanceof RematchCalled) {
            watches.forgetIf(stream -> !stream.equals(id) && !entrants.containsKey(stream));
            for (Entrant entrant : entrants.values()) {
                entrant.forgetAttempts();
                programme.attemptsOf(entrant.id()).forEach(number -> watchAttempt(entrant, number));
            }
        } else if (event instanceof AttemptGranted grant) {
            entrant(grant.player()).ifPresent(entrant -> watchAttempt(entrant, grant.attempt()));
        } else if (event instanceof Judgement judged && judged.ruling() != Ruling.RUNNING) {
            unanswered.answer(new AttemptId(judged.player(), judged.attempt()), logged);
        } else if (event instanceof PlayerWithdrawn withdrawn) {
            unanswered.answer(withdrawn.player(), logged);
        } else if (event instanceof PlayerReadmitted back) {
            unanswered.answer(back.player(), logged);
        }
    }

    private void evolve(Entrant entrant, LoggedEvent logged) {
        DomainEvent event = logged.event();
        entrant.evolve(event);
        // An erasure is not in a stream that is watched.
        revision += event instanceof Erased ? 1 : 0;
        if (event instanceof Named || event instanceof Erased) {
            Room.nameGuests(entrants.values());
        }
        if (event instanceof Suspended || event instanceof Reinstated || event instanceof Erased) {
            unanswered.ask(entrant.id(), logged);
        }
    }

    private void watchAttempt(Entrant entrant, int number) {
        if (number < firstWatched) {
            return;
        }
        var attemptId = new AttemptId(entrant.id(), number);
        String game = attemptId.gameIn(id, programme.setup().game());
        watch(game, logged -> {
            if (logged.event() instanceof GameStarted start) {
                entrant.begin(number, Attempt.of(game, start));
            }
            entrant.attempt(number).ifPresent(attempt -> attempt.evolve(logged.event(), logged.time()));
            if (logged.event() instanceof GameEnded) {
                unanswered.ask(attemptId, logged);
                watch(ReviewEvent.streamOf(game), review -> unanswered.ask(attemptId, review));
            }
        });
    }

    private void watch(String stream, Consumer<LoggedEvent> reader) {
        watch(stream, log.stream(stream), reader);
    }

    private void watch(String stream, List<LoggedEvent> soFar, Consumer<LoggedEvent> reader) {
        watches.watch(stream, logged -> {
            revision += logged.event() instanceof InPlay ? 0 : 1;
            reader.accept(logged);
        });
        soFar.forEach(this::take);
    }
}
