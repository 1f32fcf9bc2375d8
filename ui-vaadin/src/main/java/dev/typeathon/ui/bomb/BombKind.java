package dev.typeathon.ui.bomb;

import dev.typeathon.command.bomb.BombReceipt;
import dev.typeathon.command.bomb.BombRecord;
import dev.typeathon.command.bomb.BombRound;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.bomb.BombEnd;
import dev.typeathon.events.bomb.BombEvent;
import dev.typeathon.ui.games.KindOfGame;
import dev.typeathon.ui.games.StoredGame;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the shared routes say of a bomb game. */
final class BombKind implements KindOfGame {
    /**
     * @param codes the current code and the 20 after it
     * @param clock only in a bomb round: the milliseconds since its signal
     */
    record BombInPlay(
            int next,
            int score,
            long fallMillis,
            List<String> codes,
            BombRecord record,
            @Nullable String contest,
            @Nullable Long clock) {}

    /**
     * All that the player of a bomb round gets before its signal.
     *
     * @param codesIn the milliseconds after which to ask again
     */
    record BombCountdown(long clock, long codesIn) {}

    private final Clock clock;

    BombKind(Clock clock) {
        this.clock = clock;
    }

    @Override
    public GameKind kind() {
        return GameKind.BOMB;
    }

    @Override
    public boolean ranked(StoredGame game) {
        return game.last() instanceof BombEnd end && end.ranked();
    }

    @Override
    public Optional<Object> result(StoredGame game) {
        return Optional.ofNullable(BombRound.of(game.events()).receipt().result());
    }

    @Override
    public Object toGoOn(StoredGame game) {
        Duration sinceSignal = game.start() instanceof BombEvent.AttemptStarted attempt
                ? Duration.between(attempt.signal(), clock.instant())
                : null;
        if (sinceSignal != null && sinceSignal.isNegative()) {
            return new BombCountdown(sinceSignal.toMillis(), 1 - sinceSignal.toMillis());
        }
        BombRound round = BombRound.of(game.events());
        BombReceipt now = round.receipt();
        return new BombInPlay(
                now.next(),
                now.score(),
                now.fallMillis(),
                now.codes(),
                round.record(),
                game.start().contest(),
                sinceSignal == null ? null : sinceSignal.toMillis());
    }

    @Override
    public Optional<Object> record(StoredGame game) {
        return Optional.of(BombRound.of(game.events()).record());
    }
}
