package dev.typeathon.ui.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BodyLimitsTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 255, 256, 257, 1_024, 65_535, 65_536})
    void aBodyWithinItsLimitIsReadWhole(int length) throws IOException {
        var body = new byte[length];
        new Random(length).nextBytes(body);

        assertThat(BodyLimits.read(new ByteArrayInputStream(body), 64)).isEqualTo(body);
    }

    @Test
    void readingStopsOneBytePastTheLimit() {
        var body = new ByteArrayInputStream(new byte[65_536 + 10]);

        assertThatThrownBy(() -> BodyLimits.read(body, 64)).hasMessage("This request may be at most 64 KB.");
        assertThat(body.available()).isEqualTo(9);
    }
}
