package dev.typeathon.infra.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.harness.Scratch;
import dev.typeathon.infra.harness.Services;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import org.junit.jupiter.api.Test;

class ClaimTest {
    @Test
    void oneNodeHoldsAReaderUntilItLetsGo() {
        try (Store store = Store.open(new StoreLocation(Scratch.folder("claims"), Services.postgres()))) {
            var first = new Claim("publisher", "first", store);
            assertThat(Readers.runOn(store)).isFalse();

            assertThat(first.hold(() -> {})).isTrue();
            assertThat(new Claim("publisher", "second", store).hold(() -> {})).isFalse();
            assertThat(Readers.runOn(store)).isTrue();

            first.release();
            assertThat(Readers.runOn(store)).isFalse();
            assertThat(new Claim("publisher", "second", store).hold(() -> {})).isTrue();
        }
    }
}
