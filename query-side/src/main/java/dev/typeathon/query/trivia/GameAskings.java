package dev.typeathon.query.trivia;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.trivia.TriviaEvent;
import dev.typeathon.query.questions.Asking;
import dev.typeathon.query.store.Shelf;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What one ended game adds to its questions' figures. It is kept, because erasure deletes the stream first.
 *
 * @param counted false while the game is void
 */
record GameAskings(List<Asking> askings, boolean counted) {
    static final Shelf<GameAskings> SHELF = Shelf.of("trivia-askings", GameAskings.class);

    /** A question counts once it was answered, timed out or passed, and once however many of two players tried it. */
    static List<Asking> in(List<LoggedEvent> stream) {
        if (stream.isEmpty() || !(stream.get(0).event() instanceof TriviaEvent.Started start)) {
            return List.of();
        }
        Map<Integer, List<TriviaEvent.Answered>> tries = new TreeMap<>();
        int number = 0;
        for (LoggedEvent logged : stream) {
            DomainEvent event = logged.event();
            if (event instanceof TriviaEvent.QuestionAsked asked) {
                number = asked.number();
            } else if (event instanceof TriviaEvent.Answered answered) {
                tries.computeIfAbsent(number, first -> new ArrayList<>()).add(answered);
            } else if (event instanceof TriviaEvent.TimedOut || event instanceof TriviaEvent.Passed) {
                tries.putIfAbsent(number, new ArrayList<>());
            }
        }
        return tries.entrySet().stream()
                .map(question -> asking(start, question.getKey(), question.getValue()))
                .toList();
    }

    private static Asking asking(TriviaEvent.Started start, int number, List<TriviaEvent.Answered> tries) {
        return Asking.of(
                start.pack(),
                start.deck().get(number - 1).question(),
                tries.stream().anyMatch(TriviaEvent.Answered::right),
                tries.stream()
                        .filter(answered -> !answered.right())
                        .map(TriviaEvent.Answered::text)
                        .toList());
    }
}
