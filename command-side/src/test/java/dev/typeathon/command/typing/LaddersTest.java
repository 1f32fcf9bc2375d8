package dev.typeathon.command.typing;

import static dev.typeathon.command.typing.KeyboardLayout.AZERTY;
import static dev.typeathon.command.typing.KeyboardLayout.DVORAK;
import static dev.typeathon.command.typing.KeyboardLayout.QWERTY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Commands;
import dev.typeathon.command.MemoryLog;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.fairplay.Uptime;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.KeyBatch;
import dev.typeathon.command.games.PressKeys;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.players.Preferences;
import dev.typeathon.events.typing.TypingEvent.Finished;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LaddersTest {
    private static final Library LIBRARY = Library.shipped();
    private static final Actor ADA = Actor.of("p-ada");
    private static final Clock AHEAD = Clock.offset(Clock.systemUTC(), Duration.ofHours(1));

    private final MemoryLog log = new MemoryLog();
    private final Commands commands = log.commands(AHEAD, (Uptime) AHEAD::instant);
    private final Ladders ladders = new Ladders(commands, log, LIBRARY, new Random(1));
    private final Lessons lessons = new Lessons(LIBRARY, new Random(1));

    @Test
    void everyLayoutInTheSettingsHasEachLetterOnceAndAFingerForEachKey() {
        assertThat(Stream.of(KeyboardLayout.values()).map(KeyboardLayout::label))
                .isEqualTo(Preferences.LAYOUTS);
        for (KeyboardLayout layout : KeyboardLayout.values()) {
            assertThat(String.join("", layout.rows()).replaceAll("[^a-z]", "").chars())
                    .hasSize(26)
                    .doesNotHaveDuplicates();
            assertThat(layout.rows()).allMatch(row -> row.length() <= KeyboardLayout.FINGERS.size());
        }
    }

    @Test
    void itStartsOnTheHomeRowAndTheOrderOfItsRungsStays() {
        assertThat(String.join("", new Rung(QWERTY, 0).keys())).isEqualTo("asdfghjkl");
        assertThat(String.join("", new Rung(QWERTY, 0).ahead())).isEqualTo("etoinrcumwypbvxqzshift");
        assertThat(String.join("", new Rung(DVORAK, 1).keys())).isEqualTo("aoeuidhtnsr");
    }

    @ParameterizedTest
    @EnumSource
    void aLessonHasOnlyTheKeysOfItsRungAndDwellsOnTheNewest(KeyboardLayout layout) {
        for (Rung rung : rungsOf(layout)) {
            String text = lessons.on(rung).text();
            List<String> words = List.of(text.toLowerCase(Locale.ROOT).split(" "));
            String newest = rung.newest().orElse("");

            assertThat(String.join("", words).chars().mapToObj(Character::toString))
                    .isSubsetOf(rung.keys());
            assertThat(Set.copyOf(words)).as(text).hasSizeGreaterThan(12);
            assertThat(text.chars().anyMatch(Character::isUpperCase)).isEqualTo(newest.equals(Rung.SHIFT));
            if (rung.number() == 0) {
                assertThat(text).contains(rung.keys());
            } else if (!newest.equals(Rung.SHIFT)) {
                assertThat(words.stream().filter(word -> word.contains(newest)))
                        .as(text)
                        .hasSizeGreaterThan(4);
            }
        }
    }

    /** A change to the word list or the patterns may bring a new group. Add it here only if it is harmless. */
    @Test
    void theseAreAllTheGroupsThatAreNoWords() {
        var groups = new TreeSet<String>();
        for (KeyboardLayout layout : KeyboardLayout.values()) {
            for (Rung rung : rungsOf(layout)) {
                groups.addAll(lessons.wordsOf(
                        rung.keys().stream().filter(key -> key.length() == 1).toList(), layout));
            }
        }
        LIBRARY.words(Drills.LARGER_LIST).words().forEach(groups::remove);

        assertThat(String.join(" ", groups))
                .isEqualTo(
                        "aja aka aqa dkd dkkd efe eje eke eme eqe fe fel fjf fjjf ghg ghhg hggh hgh ja jal je jel jffj jfj "
                                + "ka kal kddk kdk ke kel lsl lssl mel mqm mqqm qa qal qe qel qmmq qmq slls sls");
    }

    @Test
    void aLessonEarnsAKeyOnlyWithBothTheSpeedAndTheAccuracy() {
        assertThat(ladders.conclude(ADA, lesson(ADA, 19, 0)).passed()).isFalse();
        assertThat(ladders.conclude(ADA, lesson(ADA, 60, 20)).passed()).isFalse();
        assertThat(ladders.rungOf(ADA, QWERTY).number()).isZero();

        assertThat(ladders.conclude(ADA, lesson(ADA, 21, 0)).rung().newest()).contains("e");
        assertThat(ladders.rungOf(ADA, AZERTY).number()).isZero();
    }

    @Test
    void aRungIsClimbedOnceHoweverOftenItIsPassed() {
        String first = lesson(ADA, 30, 0);
        String inAnotherTab = lesson(ADA, 30, 0);
        List<LoggedEvent> game = log.stream(first);

        new ClimbLadders(ladders, log).on((Finished) game.get(game.size() - 1).event(), first);
        assertThat(ladders.rungOf(ADA, QWERTY).number()).isOne();
        ladders.conclude(ADA, first);
        ladders.conclude(ADA, inAnotherTab);

        assertThat(log.stream(LadderHistory.streamOf(ADA.id()))).hasSize(1);
    }

    @Test
    void aPlayerGoesOnFromWhereTheirGuestStoppedAndUpToTheTop() {
        Actor guest = Actor.of("g-ada");
        ladders.conclude(guest, lesson(guest, 30, 0));
        var player = new Actor(ADA.id(), Set.of(guest.id()));

        assertThat(ladders.conclude(player, lesson(player, 30, 0)).rung().number())
                .isEqualTo(2);
        for (int more = 0; more < 17; more++) {
            ladders.conclude(player, lesson(player, 30, 0));
        }
        assertThat(ladders.rungOf(player, QWERTY).keys()).hasSize(27);
        assertThat(ladders.rungOf(player, QWERTY).number()).isEqualTo(18);
    }

    @Test
    void onlyOnesOwnEndedLessonCanBeConcluded() {
        String running = ladders.begin(ADA, QWERTY).start().stream();

        assertThatThrownBy(() -> ladders.conclude(ADA, running)).hasMessageContaining("not ended");
        assertThatThrownBy(() -> ladders.conclude(Actor.of("p-bo"), running)).hasMessageContaining("another player's");
        assertThatThrownBy(() -> ladders.conclude(ADA, "t-none")).hasMessageContaining("no lesson");
    }

    private static List<Rung> rungsOf(KeyboardLayout layout) {
        return Stream.iterate(
                        new Rung(layout, 0),
                        rung -> rung != null,
                        rung -> rung.next().orElse(null))
                .toList();
    }

    /** Plays a lesson to its end, with some repaired mistakes at its start. */
    private String lesson(Actor player, int wpm, int mistakes) {
        StartTyping start = ladders.begin(player, QWERTY).start();
        var keys = new ArrayList<Key>();
        for (int key :
                ("#\b".repeat(mistakes) + start.exercise().text()).chars().toArray()) {
            keys.add(new Key(keys.size() * 12_000L / wpm, key == '\b' ? "backspace" : Character.toString(key)));
        }
        commands.send(new PressKeys(start.stream(), player, new KeyBatch(0, keys, null)));
        return start.stream();
    }
}
