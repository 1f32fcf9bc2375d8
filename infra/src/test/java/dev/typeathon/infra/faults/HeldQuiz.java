package dev.typeathon.infra.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestIds;
import dev.typeathon.events.contests.QuizEvent;
import dev.typeathon.infra.harness.Api;
import java.util.Comparator;
import java.util.List;

/** A quiz that was played to its end, with the moves that were acknowledged, in their order. */
record HeldQuiz(String code, List<Move> moves) {
    private static final long CHIPS = 1_000;

    record Move(String player, int number, long bet, String answer, boolean right) {}

    void check(StoredEvents stored, Api reader) {
        String stream = ContestIds.ofCode(code);
        assertThat(stored.of(stream, ContestEvent.Joined.class))
                .extracting(joined -> stored.nameOf(joined.player()))
                .containsExactlyInAnyOrderElementsOf(places());
        assertThat(stored.of(stream, QuizEvent.BetPlaced.class))
                .extracting(bet -> tuple(stored.nameOf(bet.player()), bet.number(), bet.amount()))
                .containsExactlyElementsOf(moves.stream()
                        .map(move -> tuple(move.player(), move.number(), move.bet()))
                        .toList());
        assertThat(stored.of(stream, QuizEvent.Answered.class))
                .extracting(answer -> tuple(stored.nameOf(answer.player()), answer.number(), answer.text()))
                .containsExactlyElementsOf(moves.stream()
                        .map(move -> tuple(move.player(), move.number(), move.answer()))
                        .toList());
        assertThat(stored.of(stream, ContestEvent.Decided.class)).hasSize(1);
        assertThat(reader.get("/api/contests/" + code + "/standings")
                        .expect(200)
                        .get("rows"))
                .extracting(
                        row -> tuple(row.get("name").asText(), row.get("score").asLong()))
                .containsExactlyElementsOf(places().stream()
                        .map(player -> tuple(player, chipsOf(player)))
                        .toList());
    }

    /** The winner first. */
    List<String> places() {
        return moves.stream()
                .map(Move::player)
                .distinct()
                .sorted(Comparator.comparingLong(this::chipsOf).reversed())
                .toList();
    }

    private long chipsOf(String player) {
        return CHIPS
                + moves.stream()
                        .filter(move -> move.player().equals(player))
                        .mapToLong(move -> move.right() ? move.bet() : -move.bet())
                        .sum();
    }
}
