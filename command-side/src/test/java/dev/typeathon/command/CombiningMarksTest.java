package dev.typeathon.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.bomb.SaveName;
import dev.typeathon.command.content.PackName;
import dev.typeathon.command.players.PlayerName;
import dev.typeathon.events.players.NameKey;
import java.text.Normalizer;
import org.junit.jupiter.api.Test;

class CombiningMarksTest {
    /** Normalising moves each mark of the second half past all of the first. */
    private static String pile(int marks) {
        return "q" + "\u0301".repeat(marks / 2) + "\u0316".repeat(marks / 2);
    }

    @Test
    void aNameThatCannotFitIsRefusedWithoutBeingNormalised() {
        String pile = pile(60_000);

        assertThat(CombiningMarks.composed(pile, 256)).isSameAs(pile);
        assertThatThrownBy(() -> new PlayerName(pile)).hasMessageContaining("2 to 32");
        assertThatThrownBy(() -> new SaveName(pile)).hasMessageContaining("1 to 40");
        assertThatThrownBy(() -> new PackName(pile)).hasMessageContaining("up to 60");
    }

    @Test
    void aNameThatFitsOnlyOnceItIsComposedIsTaken() {
        String name = "ᾂ".repeat(32);

        assertThat(new PlayerName(Normalizer.normalize(name, Normalizer.Form.NFD)).text())
                .isEqualTo(name);
    }

    @Test
    void aStoredNameKeepsItsKeyHoweverManyMarksItHas() {
        String stored = new PackName(pile(58)).text();

        assertThat(NameKey.of(pile(58))).isEqualTo(stored);
    }

    @Test
    void aLookUpDoesNotSortAPileAsAWhole() {
        assertThat(NameKey.of(pile(60_000))).startsWith("q\u0301");
    }
}
