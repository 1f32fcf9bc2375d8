package dev.typeathon.query.export;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One row for each try at a question, and one for a question that nobody took. */
final class AnswerRows implements Rows {
    @Override
    public List<String> columns() {
        return PlayedGame.columnsAround(
                "number,seat,askedMillis,millis,question,answer,expected,outcome,bet,change,balance".split(","));
    }

    @Override
    public boolean covers(GameCells kind) {
        return kind.asksQuestions();
    }

    @Override
    public void write(PlayedGame game, Csv csv) throws IOException {
        for (GameCells.Answer answer : game.cells().answers(game.events())) {
            csv.row(row(game.shared(), answer));
        }
    }

    static List<@Nullable Object> row(Map<String, @Nullable Object> shared, GameCells.Answer answer) {
        return PlayedGame.rowAround(
                shared,
                answer.number(),
                answer.seat(),
                answer.askedMillis(),
                answer.millis(),
                answer.question(),
                answer.text(),
                answer.expected(),
                answer.outcome(),
                answer.bet(),
                answer.change(),
                answer.balance());
    }
}
