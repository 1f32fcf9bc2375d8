package dev.typeathon.query.contests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunningOrderTest {
    @ParameterizedTest
    @CsvSource({"abcdefgh, a, abcde, 1", "abcdefgh, d, bcdef, 4", "abcdefgh, h, defgh, 8", "ab, b, ab, 2"})
    void aRacerGetsTheFiveNearestLanesAndTheirPlace(String all, String name, String near, int place) {
        Rivals rivals = orderOf(all).around(name);

        assertThat(rivals.race().lanes()).extracting(Lane::name).containsExactly(near.split(""));
        assertThat(rivals.own()).isEqualTo(place - 1 - rivals.ahead()).isEqualTo(near.indexOf(name));
        assertThat(rivals.racers()).isEqualTo(all.length());
        assertThat(rivals.lead()).isEqualTo(26);
    }

    @Test
    void someoneWithoutALaneGetsTheLeaders() {
        Rivals rivals = orderOf("abcdefgh").around("z");

        assertThat(rivals.race().lanes()).extracting(Lane::name).containsExactly("a", "b", "c", "d", "e");
        assertThat(rivals.own()).isNull();
    }

    private static RunningOrder orderOf(String names) {
        List<Lane> lanes = names.chars()
                .mapToObj(name -> new Lane(Character.toString(name), 'z' + 1 - name, 0, 0, 0, Outcome.RUNNING, null))
                .toList();
        return new RunningOrder(new Race(1, 30, null, lanes), 1_000, Map.of());
    }
}
