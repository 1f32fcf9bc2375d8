package dev.typeathon.events.contests;

import dev.typeathon.events.contests.QuizEvent.Answered;
import dev.typeathon.events.contests.QuizEvent.BetPlaced;
import dev.typeathon.events.contests.QuizEvent.BetSettled;
import dev.typeathon.events.contests.QuizEvent.BettingClosed;
import dev.typeathon.events.contests.QuizEvent.Judged;
import dev.typeathon.events.contests.QuizEvent.NextCalled;
import dev.typeathon.events.contests.QuizEvent.QuestionOpened;
import dev.typeathon.events.contests.QuizEvent.TimeExtended;
import dev.typeathon.events.contests.QuizEvent.ToppedUp;
import dev.typeathon.events.trivia.Card;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The play on one question of a quiz for the room. It adds up events and holds no rule. */
public final class QuizRound {

    private final int number;
    private final Card card;
    private final Map<String, ToppedUp> topUps = new HashMap<>();
    private final Map<String, BetPlaced> bets = new HashMap<>();
    private final Map<String, Answered> answers = new LinkedHashMap<>();
    private final Map<String, BetSettled> settlements = new HashMap<>();
    private final List<TimeExtended> extensions = new ArrayList<>();
    private QuizPhase phase = QuizPhase.BET;
    private Instant since;
    private Instant deadline;
    private @Nullable Judged judged;
    private boolean left;

    QuizRound(QuestionOpened opened, Card card) {
        this.number = opened.number();
        this.card = card;
        this.since = opened.at();
        this.deadline = opened.deadline();
    }

    void evolve(QuizEvent event) {
        if (event instanceof ToppedUp topUp) {
            topUps.put(topUp.player(), topUp);
        } else if (event instanceof BetPlaced bet) {
            bets.put(bet.player(), bet);
        } else if (event instanceof BettingClosed closed) {
            phase = QuizPhase.ANSWER;
            since = closed.at();
            deadline = closed.deadline();
            extensions.clear();
        } else if (event instanceof Answered answer) {
            answers.put(answer.player(), answer);
        } else if (event instanceof TimeExtended extension) {
            deadline = extension.deadline();
            extensions.add(extension);
        } else if (event instanceof BetSettled settled) {
            settlements.put(settled.player(), settled);
        } else if (event instanceof Judged outcome) {
            phase = QuizPhase.JUDGED;
            judged = outcome;
        } else if (event instanceof NextCalled) {
            left = true;
        }
    }

    public int number() {
        return number;
    }

    public Card card() {
        return card;
    }

    public String question() {
        return card.question().text();
    }

    /** The one to show, of all that are right. */
    public String rightAnswer() {
        return card.question().answers().get(0);
    }

    /** How far it has come. Only a whole quiz is over. */
    public QuizPhase phase() {
        return phase;
    }

    /** When betting, or answering, began. */
    public Instant since() {
        return since;
    }

    public Instant deadline() {
        return deadline;
    }

    /** Those of the latest phase. */
    public List<TimeExtended> extensions() {
        return Collections.unmodifiableList(extensions);
    }

    /** Who has bet or, once betting has closed, who has answered. */
    public Set<String> moved() {
        return Collections.unmodifiableSet(phase == QuizPhase.BET ? bets.keySet() : answers.keySet());
    }

    public Optional<ToppedUp> topUpOf(String player) {
        return Optional.ofNullable(topUps.get(player));
    }

    public Optional<BetPlaced> betOf(String player) {
        return Optional.ofNullable(bets.get(player));
    }

    public Optional<Answered> answerOf(String player) {
        return Optional.ofNullable(answers.get(player));
    }

    /** In the order in which they were given. */
    public List<Answered> answers() {
        return List.copyOf(answers.values());
    }

    public Optional<BetSettled> settlementOf(String player) {
        return Optional.ofNullable(settlements.get(player));
    }

    public Optional<Judged> judged() {
        return Optional.ofNullable(judged);
    }

    /** Whether the host has moved on from it. */
    public boolean left() {
        return left;
    }
}
