package dev.typeathon.query.typing;

import dev.typeathon.events.GameKind;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.Unrounded;
import dev.typeathon.events.typing.Variants;
import dev.typeathon.query.boards.Score;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.games.GameProjection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The typing game's part of the read side. */
public final class TypingProjection extends GameProjection<TypingDetail, TypingTally> {
    public static final String MAIN_BOARD = "typing";
    public static final String SUDDEN_DEATH_BOARD = "sudden-death";

    public TypingProjection() {
        super(GameKind.TYPING, TypingDetail.class, TypingTally.class);
    }

    @Override
    protected Optional<TypingDetail> detail(List<LoggedEvent> stream) {
        var started = (TypingEvent.Started) stream.get(0).event();
        var presses = new ArrayList<TypingEvent.KeyPressed>();
        for (LoggedEvent logged : stream) {
            if (logged.event() instanceof TypingEvent.KeyPressed press) {
                presses.add(press);
            } else if (logged.event() instanceof TypingEvent.Finished end && !presses.isEmpty()) {
                Effort effort = Effort.of(started, end.result(), presses);
                boolean practice = started.practice() || effort.idle();
                return Optional.of(
                        TypingDetail.of(started, end.result(), practice, end.ranked(), KeyFigures.of(presses))
                                .with(
                                        Unrounded.of(end.result(), stream),
                                        Variants.in(stream),
                                        effort,
                                        KeyFigures.ofPairs(presses)));
            } else if (logged.event() instanceof TypingEvent.Abandoned end && !presses.isEmpty()) {
                return Optional.of(TypingDetail.of(started, end.result(), false, Map.of())
                        .with(
                                Unrounded.of(end.result(), stream),
                                Variants.in(stream),
                                Effort.of(started, end.result(), presses),
                                Map.of()));
            }
        }
        return Optional.empty();
    }

    @Override
    public TypingTally empty() {
        return TypingTally.NONE;
    }

    @Override
    protected TypingTally add(TypingTally tally, Game<TypingDetail> game) {
        return game.hidden() ? tally.plusPrivate(game.id(), game.detail()) : tally.plus(game.id(), game.detail());
    }

    @Override
    public List<Score> scores(TypingTally tally) {
        Average form = tally.lastTen();
        var main = new Score(
                MAIN_BOARD,
                null,
                form.wpm(),
                form.accuracy(),
                tally.allTime().games(),
                details(form.accuracy(), form.unrounded(), "provisional", tally.provisional()));
        return tally.bestSuddenDeath()
                .map(best -> new Score(
                        SUDDEN_DEATH_BOARD,
                        null,
                        best.wpm(),
                        best.accuracy(),
                        tally.suddenDeathRuns(),
                        details(best.accuracy(), best.unrounded(), "game", best.game())))
                .map(suddenDeath -> List.of(main, suddenDeath))
                .orElseGet(() -> List.of(main));
    }

    private static Map<String, Object> details(double accuracy, Unrounded unrounded, String other, Object value) {
        return Map.ofEntries(
                Map.entry("accuracy", accuracy),
                Map.entry(Score.UNROUNDED + "score", unrounded.wpm()),
                Map.entry(Score.UNROUNDED + "accuracy", unrounded.accuracy()),
                Map.entry(other, value));
    }
}
