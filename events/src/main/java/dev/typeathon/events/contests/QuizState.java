package dev.typeathon.events.contests;

import dev.typeathon.events.contests.QuizEvent.BetSettled;
import dev.typeathon.events.contests.QuizEvent.Dealt;
import dev.typeathon.events.contests.QuizEvent.Judged;
import dev.typeathon.events.contests.QuizEvent.QuestionOpened;
import dev.typeathon.events.contests.QuizEvent.ToppedUp;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What has happened in a quiz for the room. It adds up events and holds no rule. Both sides read them through it. */
public final class QuizState {

    /** A quiz is the one round of its contest, and each player's one attempt. */
    public static final int ROUND = 1;

    private final Dealt terms;
    private final List<QuizRound> rounds = new ArrayList<>();

    public QuizState(Dealt terms) {
        this.terms = terms;
    }

    public void evolve(QuizEvent event) {
        if (event instanceof QuestionOpened opened) {
            rounds.add(new QuizRound(opened, terms.deck().get(opened.number() - 1)));
        } else {
            current().ifPresent(round -> round.evolve(event));
        }
    }

    public Dealt terms() {
        return terms;
    }

    /** None before the start. */
    public Optional<QuizRound> current() {
        return round(rounds.size());
    }

    /** None for a question that has not been opened. */
    public Optional<QuizRound> round(int number) {
        return number < 1 || number > rounds.size() ? Optional.empty() : Optional.of(rounds.get(number - 1));
    }

    public Optional<Judged> lastJudged() {
        return current()
                .flatMap(QuizRound::judged)
                .or(() -> round(rounds.size() - 1).flatMap(QuizRound::judged));
    }

    /** A player's latest settlement up to a question, which holds their totals. */
    public Optional<BetSettled> totalsOf(String player, int upTo) {
        for (int number = Math.min(upTo, rounds.size()); number >= 1; number--) {
            Optional<BetSettled> settled = rounds.get(number - 1).settlementOf(player);
            if (settled.isPresent()) {
                return settled;
            }
        }
        return Optional.empty();
    }

    /** A player's chips when a question has been judged. */
    public long chipsAfter(String player, int number) {
        return totalsOf(player, number).map(BetSettled::balance).orElse(terms.chips());
    }

    /** What a player can bet on a question. */
    public long chipsFor(String player, QuizRound round) {
        return chipsAfter(player, round.number() - 1)
                + round.topUpOf(player).map(ToppedUp::chips).orElse(0L);
    }
}
