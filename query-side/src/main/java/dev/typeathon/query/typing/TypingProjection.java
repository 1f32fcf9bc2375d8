package dev.typeathon.query.typing;

import dev.typeathon.events.GameKind;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingSettings;
import dev.typeathon.events.typing.Unrounded;
import dev.typeathon.events.typing.Variants;
import dev.typeathon.query.boards.Score;
import dev.typeathon.query.boards.Slice;
import dev.typeathon.query.boards.Slices;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.games.GameProjection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
        TypingDetail typed = game.setAside() ? game.detail().asPractice() : game.detail();
        TypingTally sum = game.hidden() ? tally.plusPrivate(game.id(), typed) : tally.plus(game.id(), typed);
        return typed.ranked() ? sum.with(slicesWith(tally.slices(), game)) : sum;
    }

    private static Slices slicesWith(Slices slices, Game<TypingDetail> game) {
        TypingDetail typed = game.detail();
        TypingSettings settings = typed.settings();
        Integer count = settings.seconds() == null ? settings.words() : settings.seconds();
        Object length = count == null ? Objects.requireNonNullElse(settings.length(), "") : count;
        return slices.plus(
                modeOf(typed.mode(), length),
                typed.mode() == TypingMode.QUOTE ? "" : Objects.requireNonNullElse(settings.pack(), ""),
                game.endedAt(),
                new Slice.Best(
                        typed.wpm(),
                        typed.accuracy(),
                        1,
                        details(typed.accuracy(), typed.unrounded(), "game", game.id())));
    }

    /** What the boards call a mode of one length, such as {@code timed-60}. */
    public static String modeOf(TypingMode mode, Object length) {
        return mode.label() + "-" + length;
    }

    private static boolean isSuddenDeath(Slice slice) {
        return slice.mode().startsWith(TypingMode.SUDDEN_DEATH.label());
    }

    @Override
    public Slices slices(TypingTally tally, Score entry) {
        boolean suddenDeath = entry.board().equals(SUDDEN_DEATH_BOARD);
        return tally.slices().only(slice -> isSuddenDeath(slice) == suddenDeath);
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
