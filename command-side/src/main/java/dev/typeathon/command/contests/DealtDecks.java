package dev.typeathon.command.contests;

import dev.typeathon.command.bomb.StartBombAttempt;
import dev.typeathon.events.bomb.Deck;
import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestEvent.BombRoundCreated;
import dev.typeathon.events.contests.ContestEvent.DeckDealt;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The decks of a bomb round: one, and one more for each round that a grant adds. */
final class DealtDecks implements Material {
    private final BombRoundCreated terms;
    private final List<Deck> decks = new ArrayList<>();

    DealtDecks(BombRoundCreated terms) {
        this.terms = terms;
    }

    @Override
    public void evolve(ContestEvent event) {
        if (event instanceof DeckDealt dealt) {
            decks.add(dealt.deck());
        }
    }

    @Override
    public int count() {
        return decks.size();
    }

    @Override
    public DeckDealt drawNext(Draw draw) {
        return new DeckDealt(decks.size() + 1, draw.deck(terms.pack()));
    }

    @Override
    public Duration timeFor(int attempt) {
        return StartBombAttempt.LONGEST_GAME;
    }

    @Override
    public StartBombAttempt start(String contest, AttemptId attempt, @Nullable Instant signal) {
        return new StartBombAttempt(
                attempt.gameIn(contest, terms.game()),
                attempt.player(),
                terms.pack(),
                decks.get(attempt.attempt() - 1),
                contest,
                Objects.requireNonNull(signal));
    }
}
