package dev.typeathon.command.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.games.RulesVersion;
import dev.typeathon.command.trivia.Bets;
import dev.typeathon.command.trivia.Judge;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.contests.ContestEvent.RoundEnded;
import dev.typeathon.events.contests.ContestEvent.RoundStarted;
import dev.typeathon.events.contests.EndReason;
import dev.typeathon.events.contests.Programme;
import dev.typeathon.events.contests.QuizEvent.Answered;
import dev.typeathon.events.contests.QuizEvent.AnsweringClosed;
import dev.typeathon.events.contests.QuizEvent.BetPlaced;
import dev.typeathon.events.contests.QuizEvent.BettingClosed;
import dev.typeathon.events.contests.QuizEvent.Dealt;
import dev.typeathon.events.contests.QuizEvent.NextCalled;
import dev.typeathon.events.contests.QuizEvent.QuestionOpened;
import dev.typeathon.events.contests.QuizEvent.TimeExtended;
import dev.typeathon.events.contests.QuizEvent.ToppedUp;
import dev.typeathon.events.contests.QuizPhase;
import dev.typeathon.events.contests.QuizRound;
import dev.typeathon.events.contests.QuizState;
import dev.typeathon.events.contests.Results;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** How a quiz for the room goes from question to question. Each step sees the events of the steps before. */
final class QuizRules {

    static final int VERSION = 2;

    private static final long TOP_UP = 100;

    /** A server that stays overloaded has one outage after another, and the room must still get on. */
    private static final int MOST_EXTENSIONS = 3;

    /** The end of an outage is noted only at the next heartbeat, which may come after the extension that it earned. */
    private static final Duration SAME_OUTAGE = Duration.ofSeconds(5);

    private final ContestRules contest;
    private final Programme programme;
    private final Results results;
    private final QuizState quiz;
    private final Consumer<DomainEvent> record;

    /** @param record stores an event, and evolves the contest and the quiz by it */
    QuizRules(ContestRules contest, QuizState quiz, Consumer<DomainEvent> record) {
        this.contest = contest;
        this.programme = contest.programme();
        this.results = contest.results();
        this.quiz = quiz;
        this.record = record;
    }

    static QuizState begin(Dealt terms) {
        RulesVersion.mustBeKnown(GameKind.TRIVIA, terms.rules(), VERSION);
        return new QuizState(terms);
    }

    void start(String author, Instant now) {
        contest.mustNotBeShut(now);
        if (quiz.current().isPresent()) {
            throw Refusal.conflict("This quiz has been started already.");
        }
        if (contest.competitors().isEmpty()) {
            throw Refusal.conflict("Nobody has joined yet.");
        }
        Instant allTimeUsed =
                now.plus(phaseTime().multipliedBy(2L * quiz.terms().deck().size()));
        record.accept(new RoundStarted(QuizState.ROUND, now, allTimeUsed, author));
        open(1, now);
    }

    /** Makes each move that the rules allow. The reply has, in their order, the refusal of each of the others. */
    List<Optional<Refusal>> makeAll(List<QuizMove> moves, Instant now, Supplier<Instant> upSince) {
        var refusals = new ArrayList<Optional<Refusal>>();
        for (QuizMove move : moves) {
            if (deadline().filter(due -> !move.at().isBefore(due)).isPresent()) {
                // After an outage the phase gets its time again, and the move is then in time.
                settle(now, upSince);
            }
            try {
                make(move);
                refusals.add(Optional.empty());
            } catch (Refusal refusal) {
                refusals.add(Optional.of(refusal));
            }
        }
        settle(now, upSince);
        return refusals;
    }

    /** Making the same move again changes nothing, even after its phase. */
    void make(QuizMove move) {
        mustCompete(move.player());
        QuizRound round = opened(move.number());
        if (move instanceof QuizMove.Bet bet) {
            bet(round, bet);
        } else if (move instanceof QuizMove.Answer answer) {
            answer(round, answer);
        }
    }

    /** Accepting an answer that counts already changes nothing. */
    void accept(int number, String text, String author) {
        QuizRound round = judged(number);
        if (round.left() || isOver()) {
            throw Refusal.conflict("The quiz has moved on from question %d.".formatted(number));
        }
        new QuizJudging(quiz, round, programme.players()).accept(text, author, record);
    }

    /** Moving on from a question that has been left changes nothing. */
    void next(int number, String author, Instant now) {
        if (judged(number).left()) {
            return;
        }
        mustNotBeOver();
        record.accept(new NextCalled(number, now, author));
        if (number < quiz.terms().deck().size()) {
            open(number + 1, now);
        } else {
            record.accept(new RoundEnded(QuizState.ROUND, now, EndReason.ALL_FINISHED));
            conclude(now);
        }
    }

    /**
     * Records what follows from the moves and the time. Doing it again changes nothing.
     *
     * @param upSince when the last outage ended
     * @return when time alone may next change something
     */
    Optional<Instant> settle(Instant now, Supplier<Instant> upSince) {
        if (isOver()) {
            conclude(now);
        } else {
            inPlay().ifPresent(round -> endPhaseIfDue(round, now, upSince));
        }
        return deadline();
    }

    /** None while no clock runs. */
    Optional<Instant> deadline() {
        return inPlay().map(QuizRound::deadline);
    }

    private void conclude(Instant now) {
        new QuizResult(programme, results, quiz, record).conclude(now);
    }

    private void open(int number, Instant now) {
        record.accept(new QuestionOpened(number, now, deadlineFrom(now)));
        // Someone who is suspended may be back before betting closes.
        for (String player : programme.players()) {
            if (quiz.chipsAfter(player, number - 1) == 0 && !results.isRemoved(player)) {
                record.accept(new ToppedUp(player, number, TOP_UP));
            }
        }
    }

    private void bet(QuizRound round, QuizMove.Bet bet) {
        Optional<BetPlaced> first = round.betOf(bet.player());
        if (first.isEmpty()) {
            mustBeOpen(round, QuizPhase.BET, bet, "Betting on question %d has closed.".formatted(round.number()));
            Bets.mustBeWithin(quiz.chipsFor(bet.player(), round), bet.amount());
            record.accept(new BetPlaced(bet.player(), round.number(), bet.amount(), timeTaken(round, bet)));
        } else if (first.get().amount() != bet.amount()) {
            throw Refusal.conflict("You have already bet %d on question %d, and the first bet stands."
                    .formatted(first.get().amount(), round.number()));
        }
    }

    private void answer(QuizRound round, QuizMove.Answer answer) {
        Optional<Answered> first = round.answerOf(answer.player());
        if (first.isEmpty()) {
            String why = round.phase() == QuizPhase.BET
                    ? "Question " + round.number() + " can be answered once betting has closed."
                    : "The time to answer question " + round.number() + " is over.";
            mustBeOpen(round, QuizPhase.ANSWER, answer, why);
            Judge.mustBeAnAnswer(round.card().question(), answer.text());
            record.accept(new Answered(answer.player(), round.number(), answer.text(), timeTaken(round, answer)));
        } else if (!first.get().text().equals(answer.text())) {
            throw Refusal.conflict(
                    "You have already answered question %d, and the first answer stands.".formatted(round.number()));
        }
    }

    private void endPhaseIfDue(QuizRound round, Instant now, Supplier<Instant> upSince) {
        List<String> competitors = contest.competitors();
        boolean awaited = competitors.isEmpty() || !round.moved().containsAll(competitors);
        if (awaited && now.isBefore(round.deadline())) {
            return;
        }
        if (awaited && lostTimeToOutage(round, upSince.get())) {
            record.accept(new TimeExtended(round.number(), now, deadlineFrom(now)));
        } else if (round.phase() == QuizPhase.BET) {
            record.accept(new BettingClosed(round.number(), now, deadlineFrom(now)));
        } else {
            record.accept(new AnsweringClosed(round.number(), now));
            new QuizJudging(quiz, round, programme.players()).judge(competitors, record);
        }
    }

    private static boolean lostTimeToOutage(QuizRound round, Instant upSince) {
        List<TimeExtended> given = round.extensions();
        Instant madeUpFor = given.isEmpty()
                ? round.since()
                : given.get(given.size() - 1).at().plus(SAME_OUTAGE);
        return given.size() < MOST_EXTENSIONS && upSince.isAfter(madeUpFor);
    }

    /** Another node's clock cannot make it negative, nor an outage longer than a missing move. */
    private long timeTaken(QuizRound round, QuizMove move) {
        long millis = Duration.between(round.since(), move.at()).toMillis();
        return Math.max(0, Math.min(millis, phaseTime().toMillis()));
    }

    private Instant deadlineFrom(Instant now) {
        return now.plus(phaseTime()).truncatedTo(ChronoUnit.MILLIS);
    }

    private Duration phaseTime() {
        return Duration.ofSeconds(quiz.terms().seconds());
    }

    private Optional<QuizRound> inPlay() {
        return quiz.current().filter(round -> round.phase() != QuizPhase.JUDGED && !isOver());
    }

    /** A stop or a close ends it at once, however long it takes to record what follows. */
    private boolean isOver() {
        return results.endOf(QuizState.ROUND).isPresent()
                || programme.stoppedAt().or(programme::closedAt).isPresent();
    }

    private QuizRound opened(int number) {
        QuizRound current = quiz.current().orElseThrow(() -> Refusal.conflict("This quiz has not been started yet."));
        return quiz.round(number)
                .orElseThrow(() -> Refusal.conflict(
                        "Question %d is not open: the quiz is at question %d.".formatted(number, current.number())));
    }

    private QuizRound judged(int number) {
        QuizRound round = opened(number);
        if (round.phase() != QuizPhase.JUDGED) {
            mustNotBeOver();
            throw Refusal.conflict("Question %d has not been judged yet.".formatted(number));
        }
        return round;
    }

    private void mustBeOpen(QuizRound round, QuizPhase phase, QuizMove move, String otherwise) {
        mustNotBeOver();
        if (round.phase() != phase || !move.at().isBefore(round.deadline())) {
            throw Refusal.conflict(otherwise);
        }
    }

    private void mustNotBeOver() {
        if (isOver()) {
            throw Refusal.conflict("This quiz is over.");
        }
    }

    private void mustCompete(String player) {
        if (!programme.has(player)) {
            throw Refusal.forbidden("Join this contest first.");
        }
        if (!results.competes(player)) {
            throw Refusal.forbidden("You are no longer in this contest.");
        }
    }
}
