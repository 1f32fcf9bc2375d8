package dev.typeathon.command.bomb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.games.Key;
import dev.typeathon.events.bomb.BombEvent;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BombPropertiesTest {
    @Property(tries = 150, seed = "1")
    void aGameThatIsSavedAndLoadedEndsAsTheUninterruptedOneDoes(
            @ForAll long seed, @ForAll @IntRange(max = 1000) int permille) {
        Play whole = Typist.of(40, seed).playOut(Play.dealt(seed));
        List<Key> keys = whole.round.record().keys();
        long moment = whole.result().millis() * permille / 1000;

        Play before = Play.dealt(seed);
        keys.stream().filter(key -> key.millis() <= moment).forEach(key -> before.press(key.millis(), key.key()));
        Play after = before.press(moment, "pause").saveAndLoad();
        keys.stream()
                .filter(key -> key.millis() > moment)
                .forEach(key -> after.press(key.millis() - moment, key.key()));

        assertThat(after.waitForImpact().result()).isEqualTo(whole.result());
        assertThat(drops(before, after)).isEqualTo(drops(whole));
    }

    @Property(tries = 60, seed = "2")
    void howKeysAreBatchedChangesNoEvent(@ForAll long seed, @ForAll @IntRange(min = 1, max = 500) int batch) {
        Play keyByKey = Typist.of(40, seed).playOut(Play.dealt(seed));
        List<Key> keys = keyByKey.round.record().keys();

        Play batched = Play.dealt(seed);
        for (int from = 0; from < keys.size(); from += batch) {
            batched.send(keys.subList(from, Math.min(from + batch, keys.size())), null);
        }

        assertThat(batched.waitForImpact().events).isEqualTo(keyByKey.events);
    }

    @Property(tries = 60, seed = "3")
    void aRerunGivesTheStoredEvents(@ForAll long seed, @ForAll @IntRange(max = 7000) int pause, @ForAll boolean left) {
        Play original = Play.dealt(seed).press(pause, "pause");
        Play loaded = Typist.of(40, seed).playOut(original.saveAndLoad());
        original.press(pause + 5_000L, "resume");
        if (left) {
            original.take(original.round.abandon("left"));
        } else {
            Typist.of(40, seed).playOut(original);
        }

        assertThat(new BombRerun().eventsFor(original.stream())).isEqualTo(original.events);
        assertThat(new BombRerun().eventsFor(loaded.stream())).isEqualTo(loaded.events);
    }

    @Property(tries = 20, seed = "4")
    void aRerunDoesNotRepeatAForgedScore(@ForAll long seed) {
        Play play = Play.dealt(seed).defuse(1).waitForImpact();
        play.events.replaceAll(event -> event instanceof BombEvent.Defused real
                ? new BombEvent.Defused(real.millis(), real.bomb(), real.code(), 0, 999)
                : event);

        assertThat(new BombRerun().eventsFor(play.stream())).isNotEqualTo(play.events);
    }

    private static List<String> drops(Play... plays) {
        return Arrays.stream(plays)
                .flatMap(play -> play.all(BombEvent.Dropped.class).stream())
                .map(drop -> "%s at column %d for %d ms".formatted(drop.code(), drop.column(), drop.fallMillis()))
                .toList();
    }
}
