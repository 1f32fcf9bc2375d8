package dev.typeathon.query.bomb;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.bomb.BombEnd;
import dev.typeathon.events.bomb.BombEvent;
import dev.typeathon.events.bomb.BombKeyOutcome;
import dev.typeathon.events.bomb.BombStart;
import dev.typeathon.query.boards.Score;
import dev.typeathon.query.boards.Slice;
import dev.typeathon.query.boards.Slices;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.games.GameProjection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Ranks players by their best score, and then by the bombs that they defused in that game. */
public final class BombProjection extends GameProjection<BombRun, BombTally> {
    public static final String BOARD = "bomb";

    public BombProjection() {
        super(GameKind.BOMB, BombRun.class, BombTally.class);
    }

    @Override
    protected Optional<BombRun> detail(List<LoggedEvent> stream) {
        BombEvent.Started started = ((BombStart) stream.get(0).event()).setting();
        boolean loaded = started.save() != null;
        DomainEvent last = stream.get(stream.size() - 1).event();
        if (last instanceof BombEnd end) {
            return Optional.of(new BombRun(end.result(), started.pack(), loaded, end.ranked()));
        }
        if (last instanceof BombEvent.Abandoned end && stream.stream().anyMatch(BombProjection::isTyping)) {
            return Optional.of(new BombRun(end.result(), started.pack(), loaded, false));
        }
        return Optional.empty();
    }

    @Override
    public BombTally empty() {
        return BombTally.NONE;
    }

    @Override
    protected BombTally add(BombTally tally, Game<BombRun> game) {
        BombRun run = game.detail();
        Slice.Best entry = entry(game.id(), run.result().score(), run.result().defused(), 1);
        BombTally sum = tally.plus(game.id(), run);
        return run.ranked() ? sum.with(tally.slices().plus("", "", game.endedAt(), entry)) : sum;
    }

    @Override
    public Slices slices(BombTally tally, Score entry) {
        return tally.slices();
    }

    @Override
    public List<Score> scores(BombTally tally) {
        BombTally.Best best = tally.best();
        if (best == null) {
            return List.of();
        }
        Slice.Best entry = entry(best.game(), best.score(), best.defused(), tally.games());
        return List.of(entry.on(BOARD, null));
    }

    private static Slice.Best entry(String game, int score, int defused, int games) {
        return new Slice.Best(score, defused, games, Map.of("defused", defused, "game", game));
    }

    private static boolean isTyping(LoggedEvent logged) {
        return logged.event() instanceof BombEvent.KeyPressed key && key.outcome() != BombKeyOutcome.CONTROL;
    }
}
