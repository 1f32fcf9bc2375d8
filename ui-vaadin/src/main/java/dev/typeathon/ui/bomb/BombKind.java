package dev.typeathon.ui.bomb;

import dev.typeathon.command.bomb.BombReceipt;
import dev.typeathon.command.bomb.BombRecord;
import dev.typeathon.command.bomb.BombRound;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.bomb.BombEvent;
import dev.typeathon.ui.games.KindOfGame;
import dev.typeathon.ui.games.StoredGame;
import java.util.List;
import java.util.Optional;

/** What the shared routes say of a bomb game. */
final class BombKind implements KindOfGame {
    /** @param codes the current code and the 20 after it */
    record BombInPlay(int next, int score, long fallMillis, List<String> codes, BombRecord record) {}

    @Override
    public GameKind kind() {
        return GameKind.BOMB;
    }

    @Override
    public boolean ranked(StoredGame game) {
        return game.last() instanceof BombEvent.Finished end && end.ranked();
    }

    @Override
    public Optional<Object> result(StoredGame game) {
        return Optional.ofNullable(BombRound.of(game.events()).receipt().result());
    }

    @Override
    public Object toGoOn(StoredGame game) {
        BombRound round = BombRound.of(game.events());
        BombReceipt now = round.receipt();
        return new BombInPlay(now.next(), now.score(), now.fallMillis(), now.codes(), round.record());
    }

    @Override
    public Optional<Object> record(StoredGame game) {
        return Optional.of(BombRound.of(game.events()).record());
    }
}
