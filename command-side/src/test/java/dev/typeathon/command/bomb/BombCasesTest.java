package dev.typeathon.command.bomb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.games.Key;
import dev.typeathon.events.EventJson;
import dev.typeathon.events.bomb.Deck;
import dev.typeathon.events.bomb.Position;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The games in bomb.jsonl, which the browser's copy of the rules plays too. */
class BombCasesTest {
    /** @param rules the one version that it holds for, if not for all */
    record Case(
            String name,
            @Nullable Integer rules,
            Deck deck,
            Position start,
            List<Key> keys,
            long clock,
            Expected expect) {}

    /** @param code what is left of it */
    record Expected(boolean over, Position position, String code, long fallMillis, int plane) {}

    static List<Named<Case>> cases() throws IOException {
        try (var in = BombCasesTest.class.getResourceAsStream("/bomb.jsonl")) {
            return EventJson.newMapper().readerFor(Case.class).<Case>readValues(in).readAll().stream()
                    .map(game -> Named.of(game.name(), game))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theGameEndsAsTheFileSays(Case game) {
        IntStream.rangeClosed(1, BombRound.RULES)
                .filter(rules -> game.rules() == null || game.rules() == rules)
                .forEach(rules -> check(game, rules));
    }

    private static void check(Case game, int rules) {
        Play play = Play.from(game.deck(), game.start(), rules);
        game.keys().forEach(key -> play.press(key.millis(), key.key()));
        play.waitUntil(game.clock());

        Raid raid = Raid.from(play.round.started()).evolve(play.events);
        Position position = (play.isOver() ? raid : raid.at(game.clock())).position();
        String left = raid.code().substring(raid.code().offsetByCodePoints(0, position.typed()));
        assertThat(new Expected(play.isOver(), position, left, raid.fallMillis(), Plane.column(position.flown())))
                .isEqualTo(game.expect());
        assertThat(new BombRerun().eventsFor(play.stream())).isEqualTo(play.events);
    }
}
