package dev.typeathon.query.export;

import dev.typeathon.events.EventLog;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.contests.ContestEvent.Joined;
import dev.typeathon.events.contests.QuizEvent;
import dev.typeathon.events.contests.QuizEvent.Answered;
import dev.typeathon.events.contests.QuizEvent.BetPlaced;
import dev.typeathon.events.contests.QuizEvent.BetSettled;
import dev.typeathon.events.contests.QuizEvent.Dealt;
import dev.typeathon.events.contests.QuizEvent.Judged;
import dev.typeathon.events.contests.QuizEvent.QuestionOpened;
import dev.typeathon.events.contests.QuizRound;
import dev.typeathon.events.contests.QuizState;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rows of {@link AnswerRows} for quizzes for the room: one for each player and judged question. */
final class QuizAnswerRows {

    private final EventLog log;
    private final PlayerDirectory players;
    private final Selection selection;

    QuizAnswerRows(EventLog log, PlayerDirectory players, Selection selection) {
        this.log = log;
        this.players = players;
        this.selection = selection;
    }

    void write(String contest, Csv csv) throws IOException {
        List<LoggedEvent> stream = log.stream(contest);
        var terms = (Dealt) stream.get(0).event();
        var quiz = new QuizState(terms);
        var openings = new ArrayList<QuestionOpened>();
        var cells = new HashMap<String, Map<String, @Nullable Object>>();
        for (LoggedEvent logged : stream) {
            if (logged.event() instanceof QuizEvent event) {
                quiz.evolve(event);
            }
            if (logged.event() instanceof QuestionOpened opened) {
                openings.add(opened);
            } else if (logged.event() instanceof Joined joined && isWanted(joined.player())) {
                cells.put(joined.player(), sharedCells(contest, terms, joined.player()));
            }
        }
        for (QuestionOpened opened : openings) {
            QuizRound round = quiz.round(opened.number()).orElseThrow();
            Instant start = openings.get(0).at();
            for (String player : round.judged().map(Judged::ranking).orElse(List.of())) {
                Optional<BetSettled> settled = round.settlementOf(player);
                Map<String, @Nullable Object> shared = cells.get(player);
                if (settled.isPresent() && shared != null) {
                    csv.row(AnswerRows.row(shared, answer(terms, round, settled.get(), start, opened.at())));
                }
            }
        }
    }

    /** An erased player's games go from the tables, and so do their answers. */
    private boolean isWanted(String player) {
        return selection.has(player) && log.firstOf(player).isPresent();
    }

    private Map<String, @Nullable Object> sharedCells(String contest, Dealt terms, String player) {
        var cells = new HashMap<String, @Nullable Object>();
        cells.put("game", contest);
        cells.put("kind", terms.game().label());
        cells.put(
                "player",
                selection.pseudonymous() ? player : players.ownerOf(player).name());
        cells.put("playerId", player);
        cells.put("mode", "room");
        cells.put("pack", terms.pack());
        cells.put("seconds", terms.seconds());
        cells.put("practice", false);
        cells.put("contestCode", terms.code());
        cells.put("attempt", QuizState.ROUND);
        return cells;
    }

    private GameCells.Answer answer(Dealt terms, QuizRound round, BetSettled settled, Instant start, Instant asked) {
        Optional<Answered> given = round.answerOf(settled.player());
        long choicesShown = Duration.between(start, round.since()).toMillis();
        return new GameCells.Answer(
                round.number(),
                null,
                Duration.between(start, asked).toMillis(),
                given.map(answer -> choicesShown + answer.millis()).orElse(null),
                round.question(),
                given.map(Answered::text)
                        .map(text -> selection.pseudonymous() ? QuizRedaction.shown(terms, round.number(), text) : text)
                        .orElse(null),
                round.rightAnswer(),
                given.map(answer -> settled.right() ? "right" : "wrong").orElse("timed-out"),
                round.betOf(settled.player()).map(BetPlaced::amount).orElse(null),
                settled.change(),
                settled.balance());
    }
}
