package dev.typeathon.command.trivia;

import dev.typeathon.command.content.QuestionPack;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventJson;
import dev.typeathon.events.EventType;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.catalogue.EventReader;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.Question;
import dev.typeathon.events.trivia.TriviaEvent;
import dev.typeathon.events.trivia.TriviaEvent.Started;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A game under test, with a clock that the test moves. */
final class Quiz {
    static final String ID = "q-test";
    static final Instant START = Instant.parse("2026-01-31T09:00:00Z");
    static final Question TYPED =
            new Question("Capital of Peru?", List.of("Lima", "Ciudad de los Reyes"), List.of(), null);
    static final Question CLICKED =
            new Question("Largest planet?", List.of("Jupiter"), List.of("Mars", "Venus", "Earth"), null);
    static final Question TRUE_OR_FALSE = new Question("Ice sinks.", List.of("False"), List.of("True"), null);

    final Show show;
    final List<TriviaEvent> events = new ArrayList<>();
    private long clock;

    Quiz(Started start) {
        show = new Show(start);
        events.add(start);
        record(List.of(TriviaRules.ask(start, 1)));
    }

    static QuestionPack pack(List<Question> questions) {
        var picture = new Media("0".repeat(64), "image/svg+xml");
        return new QuestionPack("test", questions, new Host(picture, picture, picture), picture);
    }

    static Quiz dealt(List<Question> questions, TriviaSettings settings, long seed) {
        return new Quiz(Dealer.deal("p-ada", pack(questions), settings, START, new Random(seed)));
    }

    /** A game of three questions that are all alike, so that their order does not matter. */
    static Quiz of(Question question, int seats, @Nullable Integer seconds) {
        return dealt(Collections.nCopies(3, question), new TriviaSettings(seats, seconds, 10), 1);
    }

    Quiz make(Move move) {
        return record(new TriviaRules(show).decide(show.turn(), move, clock));
    }

    List<TriviaEvent> decide(int turn, Move move) {
        return new TriviaRules(show).decide(turn, move, clock);
    }

    Quiz buzz(int seat) {
        return make(new Move.Buzz(seat));
    }

    Quiz bet(long amount) {
        return make(new Move.Bet(amount));
    }

    Quiz answer(String text) {
        return make(new Move.Answer(text));
    }

    Quiz next() {
        return make(new Move.Next());
    }

    Quiz abandon() {
        return record(new TriviaRules(show).abandon("silent"));
    }

    Quiz after(long millis) {
        clock += millis;
        return this;
    }

    Table table() {
        return Table.of(ID, show);
    }

    Verdict last() {
        return Objects.requireNonNull(table().last());
    }

    /** The events as they come back from the log. */
    List<LoggedEvent> stream() {
        return IntStream.range(0, events.size())
                .mapToObj(index -> new LoggedEvent(index + 1, ID, index, START, stored(events.get(index))))
                .toList();
    }

    private static DomainEvent stored(DomainEvent event) {
        EventType type = EventType.of(event);
        return EventReader.read(type.name(), type.revision(), EventJson.write(event));
    }

    private Quiz record(List<TriviaEvent> decided) {
        decided.forEach(show::evolve);
        events.addAll(decided);
        return this;
    }
}
