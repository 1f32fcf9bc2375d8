package dev.typeathon.query.trivia;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.trivia.Moved;
import dev.typeathon.events.trivia.TriviaEvent;
import dev.typeathon.query.boards.Score;
import dev.typeathon.query.boards.Slice;
import dev.typeathon.query.boards.Slices;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.games.GameProjection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The trivia game's part of the read side. */
public final class TriviaProjection extends GameProjection<PlayedQuiz, TriviaTally> {
    public static final String BOARD = "trivia";

    /** Each question can double a balance, so only games of one length are compared across packs. */
    static final int FULL_LENGTH = 10;

    /** The mode of a slice of such games. */
    private static final String FULL = "full";

    public TriviaProjection() {
        super(GameKind.TRIVIA, PlayedQuiz.class, TriviaTally.class);
    }

    @Override
    protected Optional<PlayedQuiz> detail(List<LoggedEvent> stream) {
        var start = (TriviaEvent.Started) stream.get(0).event();
        DomainEvent end = stream.get(stream.size() - 1).event();
        if (end instanceof TriviaEvent.Finished finished) {
            return Optional.of(new PlayedQuiz(start.pack(), start.questions(), finished.result(), finished.ranked()));
        }
        boolean begun = stream.stream().anyMatch(logged -> logged.event() instanceof Moved);
        return end instanceof TriviaEvent.Abandoned abandoned && begun
                ? Optional.of(new PlayedQuiz(start.pack(), start.questions(), abandoned.result(), false))
                : Optional.empty();
    }

    @Override
    public TriviaTally empty() {
        return TriviaTally.NONE;
    }

    @Override
    protected TriviaTally add(TriviaTally tally, Game<PlayedQuiz> game) {
        PlayedQuiz quiz = game.detail();
        TriviaTally sum = tally.plus(game.id(), quiz);
        if (!quiz.alone() || !quiz.ranked()) {
            return sum;
        }
        Slice.Best entry = entry(new BestBalance(quiz.pack(), quiz.questions(), quiz.balance(), game.id(), 1));
        String length = quiz.questions() == FULL_LENGTH ? FULL : "";
        return sum.with(tally.slices().plus(length, quiz.pack(), game.endedAt(), entry));
    }

    @Override
    public Slices slices(TriviaTally tally, Score entry) {
        String pack = entry.pack();
        return tally.slices()
                .only(slice ->
                        pack == null ? slice.mode().equals(FULL) : slice.pack().equals(pack));
    }

    @Override
    public List<Score> scores(TriviaTally tally) {
        var ofPack = new TreeMap<String, BestBalance>();
        tally.ranked().forEach(best -> ofPack.merge(best.pack(), best, BestBalance::merge));
        Stream<Score> byPack = ofPack.values().stream().map(best -> entry(best).on(BOARD, best.pack()));
        Optional<Score> overAll = tally.ranked().stream()
                .filter(best -> best.questions() == FULL_LENGTH)
                .reduce(BestBalance::merge)
                .map(best -> entry(best).on(BOARD, null));
        return Stream.concat(overAll.stream(), byPack).toList();
    }

    private static Slice.Best entry(BestBalance best) {
        return new Slice.Best(
                (double) best.balance(),
                0,
                best.games(),
                Map.of("pack", best.pack(), "questions", best.questions(), "game", best.game()));
    }
}
