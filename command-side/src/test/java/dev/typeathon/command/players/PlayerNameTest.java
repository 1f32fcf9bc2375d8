package dev.typeathon.command.players;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.command.Refusal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerNameTest {
    @ParameterizedTest
    @ValueSource(strings = {"ab", "a.b_c-d", "李雷", "Ζωή", "प्रिया", "42", "abcdefghijklmnopqrstuvwxyz012345"})
    void lettersAndDigitsOfAnyScriptMakeAName(String name) {
        assertThat(new PlayerName(name).text()).isEqualTo(name);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "a", ".ab", "ab-", "a b", "a/b", "<b>", "ab\u3164", "abcdefghijklmnopqrstuvwxyz0123456"})
    void nothingElseDoes(String name) {
        assertThatThrownBy(() -> new PlayerName(name)).isInstanceOf(Refusal.class);
    }

    @ParameterizedTest
    @CsvSource({"Ada,aDA", "Straße,STRASSE", "ΟΔΟΣ,οδοσ", "Zoe\u0308,zoë", "ａｄａ,ada"})
    void spellingsOfOneNameShareAKey(String one, String other) {
        assertThat(new PlayerName(one).key()).isEqualTo(new PlayerName(other).key());
    }
}
