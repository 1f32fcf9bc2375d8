package dev.typeathon.command.contests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.Question;
import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.QuizEvent;
import dev.typeathon.events.contests.QuizEvent.Dealt;
import dev.typeathon.events.contests.QuizRound;
import dev.typeathon.events.contests.QuizState;
import dev.typeathon.events.trivia.Card;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A quiz for the room without a store, on a clock that the test moves. Every right answer is Lima. */
final class Studio {

    static final int SECONDS = 10;
    static final Question TYPED = new Question("The capital of Peru?", List.of("Lima"), List.of(), null);
    static final Question CLICKED =
            new Question("The capital of Peru?", List.of("Lima"), List.of("Quito", "Cusco"), null);

    final List<LoggedEvent> stream = new ArrayList<>();
    final QuizState quiz;
    final QuizRules rules;
    private final ContestRules contest;
    Instant now = Instant.parse("2026-03-02T10:00:00Z");
    private Instant upSince = Instant.EPOCH;

    Studio(Question question, int questions) {
        this(question, questions, QuizRules.VERSION);
    }

    Studio(Question question, int questions, int version) {
        var picture = new Media("0".repeat(64), "image/png");
        var terms = new Dealt(
                "ABCDEF",
                "Quiz",
                "peru",
                new Host(picture, picture, picture),
                picture,
                1_000,
                SECONDS,
                Collections.nCopies(questions, new Card(question, question.choices())),
                false,
                "operator",
                version);
        contest = new ContestRules(terms);
        quiz = QuizRules.begin(terms);
        rules = new QuizRules(contest, quiz, this::record);
        record(terms);
    }

    static Studio started(Question question, int questions, String... players) {
        var studio = new Studio(question, questions);
        Stream.of(players).forEach(studio::join);
        studio.rules.start("operator", studio.now);
        return studio;
    }

    void join(String player) {
        contest.join(player, now).forEach(this::record);
    }

    /** Something that the contest's own rules decided. */
    void happens(ContestEvent event) {
        record(event);
        rules.settle(now, () -> upSince);
    }

    void bet(String player, long amount) {
        make(new QuizMove.Bet(player, round().number(), amount, now));
    }

    void answer(String player, String text) {
        make(new QuizMove.Answer(player, round().number(), text, now));
    }

    List<Optional<Refusal>> makeAll(QuizMove... moves) {
        return rules.makeAll(List.of(moves), now, () -> upSince);
    }

    void pass(long millis) {
        now = now.plusMillis(millis);
        rules.settle(now, () -> upSince);
    }

    void timeOut() {
        pass(Duration.between(now, round().deadline()).toMillis());
    }

    /** Nothing is settled meanwhile. */
    void outage(int seconds) {
        now = now.plusSeconds(seconds);
        upSince = now;
    }

    void next() {
        rules.next(round().number(), "operator", now);
    }

    void accept(String text) {
        rules.accept(round().number(), text, "operator");
    }

    QuizRound round() {
        return quiz.current().orElseThrow();
    }

    long chips(String player) {
        return quiz.chipsAfter(player, round().number());
    }

    List<String> places() {
        List<AttemptId> decided = contest.results().decision().orElseThrow().places();
        assertThat(contest.results().places()).isEqualTo(decided);
        return decided.stream().map(AttemptId::player).toList();
    }

    <E> List<E> all(Class<E> type) {
        return stream.stream()
                .map(LoggedEvent::event)
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    private void make(QuizMove move) {
        makeAll(move).get(0).ifPresent(refusal -> {
            throw refusal;
        });
    }

    private void record(DomainEvent event) {
        stream.add(new LoggedEvent(stream.size() + 1L, contest.id(), stream.size(), now, event));
        if (event instanceof QuizEvent played) {
            quiz.evolve(played);
        } else {
            contest.evolve((ContestEvent) event, now);
        }
    }
}
