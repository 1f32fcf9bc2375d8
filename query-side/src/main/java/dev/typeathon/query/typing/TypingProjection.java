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
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The typing game's part of the read side. */
public final class TypingProjection extends GameProjection<TypingDetail, TypingTally> {
    public static final String MAIN_BOARD = "typing";
    public static final String SUDDEN_DEATH_BOARD = "sudden-death";

    /** A row holds its player's latest ranked daily text, in a slice whose mode is that day. */
    public static final String DAILY_BOARD = "today";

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
        return sum.with(
                typed.ranked() ? slicesWith(tally.slices(), game) : tally.slices(),
                tally.daily().plus(game));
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
        if (entry.board().equals(DAILY_BOARD)) {
            LocalDate day = LocalDate.ofEpochDay(tally.daily().rankedDay());
            var only = new Slice.Best(entry.value(), entry.tieBreak(), entry.games(), entry.details());
            return new Slices(List.of(new Slice(day.toString(), "", only, 0, only)));
        }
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
        Optional<Score> suddenDeath = tally.bestSuddenDeath()
                .map(best -> new Score(
                        SUDDEN_DEATH_BOARD,
                        null,
                        best.wpm(),
                        best.accuracy(),
                        tally.suddenDeathRuns(),
                        details(best.accuracy(), best.unrounded(), "game", best.game())));
        Optional<Score> daily = Optional.ofNullable(tally.daily().ranked())
                .map(run -> new Score(
                        DAILY_BOARD,
                        null,
                        run.wpm(),
                        run.accuracy(),
                        1,
                        details(
                                run.accuracy(),
                                run.unrounded(),
                                "streak",
                                tally.daily().days())));
        return Stream.of(Optional.of(main), suddenDeath, daily)
                .flatMap(Optional::stream)
                .toList();
    }

    private static Map<String, Object> details(double accuracy, Unrounded unrounded, String other, Object value) {
        return Map.ofEntries(
                Map.entry("accuracy", accuracy),
                Map.entry(Score.UNROUNDED + "score", unrounded.wpm()),
                Map.entry(Score.UNROUNDED + "accuracy", unrounded.accuracy()),
                Map.entry(other, value));
    }
}
