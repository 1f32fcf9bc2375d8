package dev.typeathon.command.bomb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.bomb.Deck;
import dev.typeathon.events.bomb.Position;
import dev.typeathon.events.bomb.ShelfEvent.SaveShelved;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.axonframework.test.aggregate.AggregateTestFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavingTest {
    private static final SaveName NAME = new SaveName("slot");

    @Test
    void aSaveHoldsExactlyWhereTheGameStands() {
        Play play = Play.with("cat", "book").type("cat").type("bxo").press(2_030, "pause");

        assertThat(play.round.save(NAME, 7).position()).isEqualTo(new Position(3, 1, 2, 1, 2_000, 2_030));
    }

    @Test
    void aGameIsSavedOnlyWhenItIsPausedAndItsKeysAreStored() {
        Play play = Play.with("cat").type("c");

        assertThatThrownBy(() -> play.round.save(NAME, 1)).hasMessageContaining("Pause the game");
        assertThatThrownBy(() -> play.press(20, "pause").round.save(NAME, 3)).hasMessageContaining("Only 2 of 3 keys");
        assertThatThrownBy(() -> play.take(play.round.abandon("left")).round.save(NAME, 2))
                .hasMessageContaining("ended");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "  ", "two\nlines", "forty-one characters, which is one over it"})
    void aNameIsShortAndPrintable(String name) {
        assertThatThrownBy(() -> new SaveName(name)).isInstanceOf(Refusal.class);
    }

    @Test
    void aNameInAnotherLetterCaseOverwrites() {
        var slots = new SaveSlots();
        Stream.of("Monday", "../monday", "MONDAY").map(SavingTest::save).forEach(slots::evolve);

        assertThat(slots.latestFirst()).extracting(SaveShelved::name).containsExactly("MONDAY", "../monday");
    }

    @Test
    void withEverySlotFullOnlyATakenNameCanBeSaved() {
        List<SaveShelved> full = IntStream.range(0, SaveSlots.MOST_SAVES)
                .mapToObj(n -> save("save " + n))
                .toList();

        new AggregateTestFixture<>(SaveShelf.class)
                .given(full)
                .when(new BombCommand.StoreSave("s-1", save("save 7")))
                .expectEvents(save("save 7"));
        new AggregateTestFixture<>(SaveShelf.class)
                .given(full)
                .when(new BombCommand.StoreSave("s-1", save("one more")))
                .expectExceptionMessage("You have 50 saves, which is the most. Overwrite one of them.");
    }

    private static SaveShelved save(String name) {
        return new SaveShelved("p-1", name, "b-1", "english", new Deck(List.of(), List.of("cat")), Position.START);
    }
}
