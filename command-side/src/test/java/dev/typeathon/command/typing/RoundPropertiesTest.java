package dev.typeathon.command.typing;

import static dev.typeathon.command.typing.Playing.play;
import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.audit.Audit;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyBatch;
import dev.typeathon.events.typing.TypingEvent.KeyPressed;
import dev.typeathon.events.typing.TypingEvent.MistakeMade;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingResult;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class RoundPropertiesTest {

    record Attempt(TypingMode mode, String text, List<Key> keys) {

        Playing inOneBatch() {
            return play(mode, text).send(keys, null);
        }
    }

    /** A tiny alphabet, so that random keys are often right. */
    @Provide
    Arbitrary<Attempt> attempts() {
        var texts = Arbitraries.of("a", "b", "ab", "aa", "a好")
                .list()
                .ofMinSize(1)
                .ofMaxSize(30)
                .map(words -> String.join(" ", words));
        var typed =
                Arbitraries.strings().withChars("aab好 \u3000⌫⌦").ofMinLength(1).ofMaxLength(120);
        return Combinators.combine(
                        Arbitraries.of(TypingMode.class), texts, typed, Arbitraries.of(1, 70, 250, 500, 1_000))
                .as((mode, text, keys, pace) -> new Attempt(mode, text, Playing.keysOf(keys, 0, pace)));
    }

    @Property(seed = "1", tries = 300)
    void howKeysAreBatchedAndResentChangesNothing(
            @ForAll("attempts") Attempt attempt,
            @ForAll @IntRange(min = 1, max = 9) int size,
            @ForAll @IntRange(max = 5) int overlap) {
        Playing game = play(attempt.mode(), attempt.text());
        List<Key> keys = attempt.keys();
        for (int sent = 0; sent < keys.size(); sent += size) {
            int from = Math.max(0, sent - overlap);
            int to = Math.min(keys.size(), sent + size);
            Long clock = to < keys.size() ? Long.valueOf(keys.get(to).millis() - 1) : null;
            game.record(game.round.decide(
                    new KeyBatch(from, keys.subList(from, to), clock), Playing.CREATED.plusSeconds(999)));
        }

        assertThat(game.events).isEqualTo(attempt.inOneBatch().events);
    }

    @Property(seed = "2", tries = 300)
    void decidingChangesNothing(@ForAll("attempts") Attempt attempt) {
        Round round = play(attempt.mode(), attempt.text()).round;

        assertThat(round.play(attempt.keys(), null)).isEqualTo(round.play(attempt.keys(), null));
    }

    @Property(seed = "3", tries = 300)
    void theFiguresAgreeWithTheEvents(@ForAll("attempts") Attempt attempt) {
        Playing game = attempt.inOneBatch();
        TypingResult result = game.record(game.round.abandon("left")).result();

        assertThat(result.wpm()).isBetween(0.0, result.raw());
        assertThat(result.accuracy()).isBetween(0.0, 100.0);
        assertThat(result.series()).hasSize((int) (result.millis() / 1_000));
        assertThat(game.all(MistakeMade.class)).hasSize(result.mistakes());
        assertThat(game.all(KeyPressed.class)).hasSize(game.round.receipt().next());
    }

    @Property(seed = "31", tries = 300)
    void theUnroundedFiguresAreThoseOfTheCountsInAReceiptAndFromTheLog(@ForAll("attempts") Attempt attempt) {
        Playing game = attempt.inOneBatch().clock(200_000);
        game.record(game.round.abandon("left"));
        Progress counts = game.round.progress();
        long millis = Math.max(game.result().millis(), 1_000);

        UnroundedResult unrounded = UnroundedResult.of(game.result(), game.stream());

        assertThat(unrounded)
                .isEqualTo(new UnroundedResult(
                        counts.caret().credited() * 12_000.0 / millis,
                        counts.caret().standing() * 12_000.0 / millis,
                        counts.typed() == 0 ? 100 : 100.0 * counts.right() / counts.typed(),
                        Scores.consistency(counts.ticks().toList())));
        assertThat(game.round.receipt().unrounded()).isEqualTo(game.result().finished() ? unrounded : null);
    }

    @Property(seed = "4", tries = 300)
    void aFinishedGamesRecordScoresAsTheGameDid(@ForAll("attempts") Attempt attempt) {
        Playing game = attempt.inOneBatch().clock(200_000);

        if (game.result().finished()) {
            assertThat(GameRecord.of(game.stream()).score()).isEqualTo(game.result());
        }
    }

    @Property(seed = "5", tries = 300)
    void everyGamePassesItsAudit(
            @ForAll("attempts") Attempt attempt, @ForAll @IntRange(max = 130_000) int clock, @ForAll boolean left) {
        Playing game = attempt.inOneBatch().clock(clock);
        game.record(left ? game.round.abandon("left") : List.of());

        assertThat(Audit.faultIn(game.stream())).isEmpty();
    }
}
