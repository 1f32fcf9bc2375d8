package dev.typeathon.ui.players;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocalAddressTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"//example.org", "/\\example.org", "/\t/example.org", "https://example.org", "javascript:1", ""})
    void anAddressElsewhereLeadsHome(String address) {
        assertThat(LocalAddress.orHome(address)).isEqualTo("/");
    }

    @Test
    void aPageOfThisSiteIsKept() {
        assertThat(LocalAddress.orHome("/contests/ABC?x=1")).isEqualTo("/contests/ABC?x=1");
    }
}
