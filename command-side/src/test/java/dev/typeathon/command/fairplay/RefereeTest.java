package dev.typeathon.command.fairplay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.games.Key;
import dev.typeathon.command.typing.GameRecord;
import dev.typeathon.events.EventJson;
import dev.typeathon.events.reviews.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Games as the server would receive them. Every time is in milliseconds since the game was created. */
class RefereeTest {

    private static final Instant CREATED = Instant.parse("2026-01-31T09:00:00Z");
    private static final Uptime ALWAYS_UP = () -> Instant.EPOCH;

    /** A page sends at the end of each second, and the network takes a little. */
    private static long nextBatch(long time) {
        return (time / 1_000 + 1) * 1_000 + 40;
    }

    /** Keys due in a drop come once it is over, after the page's longest wait between two tries. */
    private static LongUnaryOperator offline(long from, long to) {
        return time -> nextBatch(time) >= from && time <= to + 2_000 ? to + 2_000 : nextBatch(time);
    }

    private static List<Key> keys(int count, LongSupplier gaps) {
        var keys = new ArrayList<Key>();
        for (long millis = 0; keys.size() < count; millis += gaps.getAsLong()) {
            keys.add(new Key(millis, Character.toString('a' + keys.size() % 26)));
        }
        return keys;
    }

    /** About 30 s at 80 WPM. */
    private static List<Key> byHand() {
        var random = new Random(1);
        return keys(200, () -> random.nextInt(60, 240));
    }

    private static KeyTrail add(KeyTrail trail, List<Key> keys, LongUnaryOperator arrival) {
        keys.forEach(key -> trail.add(key, true, CREATED.plusMillis(arrival.applyAsLong(key.millis()))));
        return trail;
    }

    private static KeyTrail sent(List<Key> keys, LongUnaryOperator arrival) {
        return add(KeyTrail.createdAt(CREATED), keys, arrival);
    }

    private static List<String> failed(KeyTrail trail, Uptime uptime) {
        return Referee.review("t-game", "p-ann", trail, uptime).stream()
                .flatMap(flag -> flag.findings().stream())
                .map(Finding::check)
                .toList();
    }

    private static List<String> failed(KeyTrail trail) {
        return failed(trail, ALWAYS_UP);
    }

    @Test
    void anEven150WpmIsFlaggedFromFiftyKeys() {
        assertThat(failed(sent(keys(50, () -> 80), RefereeTest::nextBatch))).containsExactly("too-even");
        assertThat(failed(sent(keys(49, () -> 80), RefereeTest::nextBatch))).isEmpty();
    }

    @Test
    void charactersCommittedTogetherAreOneKeyToTheRhythmAndManyToTheSpeed() {
        assertThat(failed(sent(inCommitsOf(3, keys(49, () -> 600)), RefereeTest::nextBatch)))
                .isEmpty();
        assertThat(failed(sent(inCommitsOf(3, keys(50, () -> 600)), RefereeTest::nextBatch)))
                .containsExactly("too-even");
        assertThat(failed(sent(inCommitsOf(20, keys(9, () -> 600)), RefereeTest::nextBatch)))
                .containsExactly("too-fast");
    }

    @Test
    void aLongFirstCompositionIsNotLagButALateCommitIs() {
        var keys = new ArrayList<>(List.of(new Key(0, "今")));
        keys.addAll(inCommitsOf(30, List.of(new Key(25_000, "天"))));
        var commitAt25Seconds = add(KeyTrail.createdAt(CREATED), keys, time -> 26_000);

        assertThat(failed(commitAt25Seconds)).isEmpty();
        assertThat(failed(add(commitAt25Seconds, List.of(new Key(30_000, "好")), time -> 50_000)))
                .containsExactly("late-keys");
    }

    @Test
    void aRacersFirstCommitTookTheTimeSinceTheSignal() {
        LongFunction<KeyTrail> committedAt = millis -> add(
                KeyTrail.signalledAt(CREATED), inCommitsOf(31, List.of(new Key(millis, "天"))), RefereeTest::nextBatch);

        assertThat(failed(committedAt.apply(11_000))).isEmpty();
        assertThat(failed(committedAt.apply(900))).containsExactly("too-fast");
    }

    @Test
    void aKeyHeldDownIsNotAScript() {
        List<Key> held = keys(400, () -> 33).stream()
                .map(key -> new Key(key.millis(), "backspace"))
                .toList();
        var trail = KeyTrail.createdAt(CREATED);
        held.forEach(key -> trail.add(key, false, CREATED.plusMillis(nextBatch(key.millis()))));

        assertThat(failed(trail)).isEmpty();
    }

    @Test
    void aSpeedBeyondRecordsIsFlaggedAndOneNearThemIsNot() {
        var random = new Random(1);

        assertThat(failed(sent(keys(300, () -> random.nextInt(10, 50)), RefereeTest::nextBatch)))
                .containsExactly("too-fast");
        assertThat(failed(sent(keys(300, () -> random.nextInt(20, 60)), RefereeTest::nextBatch)))
                .isEmpty();
    }

    @Test
    void taking45SecondsOverA30SecondGameIsFlaggedHoweverItIsBatched() {
        assertThat(failed(sent(byHand(), time -> nextBatch(time * 3 / 2)))).contains("slow-motion");
        assertThat(failed(sent(byHand(), time -> nextBatch(time) * 3 / 2))).contains("slow-motion");
        assertThat(failed(sent(byHand(), time -> time * 3 / 2))).contains("slow-motion");
        assertThat(failed(sent(byHand(), time -> (time / 5_000 + 1) * 7_500))).contains("slow-motion");
        assertThat(failed(sent(byHand(), time -> 45_000))).containsExactly("late-keys");
    }

    @Property(seed = "1", tries = 200)
    void aTenSecondDropIsForgivenWhereverItFalls(@ForAll @IntRange(max = 31_000) int from) {
        assertThat(failed(sent(byHand(), offline(from, from + 10_000)))).isEmpty();
    }

    @Property(seed = "2", tries = 200)
    void aSlowAndUnsteadyNetworkIsForgiven(@ForAll long seed) {
        var random = new Random(seed);
        var sentAt = new TreeMap<Long, Long>();
        for (long time = 1_000; time < 60_000; ) {
            long delay = random.nextInt(20, 4_000);
            sentAt.put(time, time + delay);
            time += Math.max(1_000, delay);
        }

        assertThat(failed(sent(byHand(), time -> sentAt.ceilingEntry(time).getValue())))
                .isEmpty();
    }

    @Test
    void aLongDropIsForgivenOnlyIfTheServerWasDown() {
        KeyTrail trail = sent(byHand(), offline(8_000, 70_000));

        assertThat(failed(trail)).containsExactly("late-keys");
        assertThat(failed(trail, () -> CREATED.plusSeconds(70))).isEmpty();
    }

    @Test
    void anOutageExcusesNoKeysThatComeLongAfterIt() {
        KeyTrail trail = add(KeyTrail.signalledAt(CREATED), byHand(), offline(0, 150_000));

        assertThat(failed(trail, () -> CREATED.plusSeconds(30))).containsExactly("late-keys");
        assertThat(failed(trail, () -> CREATED.plusSeconds(140))).isEmpty();
    }

    @Test
    void aRestartBeforeTheFirstBatchIsForgiven() {
        assertThat(failed(sent(byHand(), offline(0, 70_000)), () -> CREATED.plusSeconds(70)))
                .isEmpty();
    }

    @Test
    void aRestartBeforePlayBeganExcusesNothing() {
        KeyTrail trail = sent(byHand(), time -> 600_000 + nextBatch(time * 3 / 2));

        assertThat(failed(trail, () -> CREATED.plusSeconds(70))).contains("slow-motion");
    }

    @Test
    void idlingBeforeTheFirstKeyIsNotLagExceptInARace() {
        LongUnaryOperator afterAnHour = time -> 3_600_000 + nextBatch(time);

        assertThat(failed(sent(byHand(), afterAnHour))).isEmpty();
        assertThat(failed(add(KeyTrail.signalledAt(CREATED), byHand(), afterAnHour)))
                .containsExactly("late-keys");
    }

    @Test
    void aTenMinuteTestMayLoseItsConnectionForUpToAMinute() {
        var random = new Random(1);
        List<Key> keys = keys(4_000, () -> random.nextInt(60, 240));
        LongFunction<List<?>> flagsAfterDropOf = millis -> Referee.review(
                "t-game", "p-ann", sent(keys, offline(200_000, 200_000 + millis)), ALWAYS_UP, Duration.ofMinutes(10));

        assertThat(flagsAfterDropOf.apply(55_000)).isEmpty();
        assertThat(flagsAfterDropOf.apply(65_000)).hasSize(1);
    }

    @Test
    void pausesAreNotLag() {
        var trail = KeyTrail.createdAt(CREATED);
        for (int part = 0; part < 10; part++) {
            long paused = part * 60_000L;
            add(trail, byHand().subList(part * 20, part * 20 + 20), time -> paused + nextBatch(time));
            trail.pause();
        }

        assertThat(failed(trail)).isEmpty();
    }

    /** Keys that people typed are not ours to ship: {@code -Dtypeathon.humans=FILE} names a file of their records. */
    @Test
    @EnabledIfSystemProperty(
            named = "typeathon.humans",
            matches = ".+",
            disabledReason = "No file of human games is named.")
    void noHumanGameIsFlagged() throws IOException {
        List<GameRecord> games = EventJson.newMapper()
                .readerFor(GameRecord.class)
                .<GameRecord>readValues(Files.readString(Path.of(System.getProperty("typeathon.humans"))))
                .readAll();

        assertThat(games).isNotEmpty().allSatisfy(game -> {
            assertThat(failed(sent(game.keys(), RefereeTest::nextBatch))).isEmpty();
            assertThat(failed(sent(game.keys(), offline(3_000, 13_000)))).isEmpty();
        });
    }

    /** So many characters at the time of each commit. */
    private static List<Key> inCommitsOf(int size, List<Key> commits) {
        return commits.stream()
                .flatMap(commit -> keys(size, () -> 0).stream().map(key -> new Key(commit.millis(), key.key())))
                .toList();
    }
}
