package dev.typeathon.query.trivia;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.contests.ContestEvent.Joined;
import dev.typeathon.events.contests.ContestEvent.PlayerRemoved;
import dev.typeathon.events.contests.QuizEvent.Dealt;
import dev.typeathon.events.contests.QuizEvent.Judged;
import dev.typeathon.events.players.PlayerEvent.Erased;
import dev.typeathon.query.projecting.Projection;
import dev.typeathon.query.questions.Asking;
import dev.typeathon.query.questions.TallyWriter;
import dev.typeathon.query.store.Batch;
import dev.typeathon.query.store.Shelf;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Counts the questions of quizzes for the room, as each is judged. A quiz's stream outlives its players, so what one of
 * them added is read from there when it has to be taken out.
 */
public final class QuizQuestions implements Projection {
    private static final String PLAYER = "player";

    /** From a quiz's id to its pack. Other contests are joined by the same event. */
    private static final Shelf<String> QUIZZES = Shelf.of("quizzes", String.class);

    private static final Shelf<Seat> SEATS = Shelf.of("quiz-seats", Seat.class).indexedBy(PLAYER, Seat::player);

    private final EventLog log;

    /** Those that have been read for the events at hand. */
    private final Map<String, List<LoggedEvent>> streams = new HashMap<>();

    /** A player whose answers in a quiz count. */
    record Seat(String quiz, String player) {
        String id() {
            return quiz + " " + player;
        }
    }

    public QuizQuestions(EventLog log) {
        this.log = log;
    }

    @Override
    public List<Shelf<?>> shelves() {
        return List.of(QUIZZES, SEATS);
    }

    @Override
    public void prepare(List<LoggedEvent> events, Batch batch) {
        streams.clear();
        batch.find(
                QUIZZES,
                events.stream()
                        .filter(logged -> logged.event() instanceof Joined)
                        .map(LoggedEvent::stream)
                        .distinct()
                        .toList());
    }

    @Override
    public void apply(LoggedEvent logged, Batch batch) {
        DomainEvent event = logged.event();
        String contest = logged.stream();
        if (event instanceof Dealt dealt) {
            batch.put(QUIZZES, contest, dealt.pack());
        } else if (event instanceof Joined joined
                && batch.find(QUIZZES, contest).isPresent()) {
            var seat = new Seat(contest, joined.player());
            batch.put(SEATS, seat.id(), seat);
        } else if (event instanceof Judged judged) {
            judge(batch, contest, judged.number(), logged.position());
        } else if (event instanceof PlayerRemoved removed) {
            batch.find(SEATS, new Seat(contest, removed.player()).id())
                    .ifPresent(seat -> vacate(batch, seat, logged.position()));
        } else if (event instanceof Erased erased && isAccount(erased.player())) {
            batch.where(SEATS, PLAYER, erased.player())
                    .values()
                    .forEach(seat -> vacate(batch, seat, logged.position()));
        }
    }

    /** A question is judged again when the host accepts an answer. Only what differs is counted again. */
    private void judge(Batch batch, String quiz, int number, long position) {
        Map<String, Asking> before = at(quiz, position - 1).ofQuestion(number);
        Map<String, Asking> after = at(quiz, position).ofQuestion(number);
        List<String> changed = after.entrySet().stream()
                .filter(asking -> !asking.getValue().equals(before.get(asking.getKey())))
                .map(asking -> new Seat(quiz, asking.getKey()).id())
                .toList();
        List<String> players =
                batch.find(SEATS, changed).values().stream().map(Seat::player).toList();
        TallyWriter.remove(batch, askingsOf(players, before));
        TallyWriter.add(batch, askingsOf(players, after));
    }

    private void vacate(Batch batch, Seat seat, long position) {
        batch.delete(SEATS, seat.id());
        TallyWriter.remove(batch, at(seat.quiz(), position).ofPlayer(seat.player()));
    }

    private QuizAskings at(String quiz, long position) {
        return new QuizAskings(streams.computeIfAbsent(quiz, log::outcomesOf), position);
    }

    private static List<Asking> askingsOf(List<String> players, Map<String, Asking> byPlayer) {
        return players.stream()
                .flatMap(player -> Stream.ofNullable(byPlayer.get(player)))
                .toList();
    }

    /** Guests are erased by the thousand and join no quiz, so they are spared the search. */
    private static boolean isAccount(String id) {
        return !StreamIds.prefixOf(id).equals(StreamIds.GUEST);
    }
}
