package dev.typeathon.ui.players;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.ui.access.HashingQueue;
import dev.typeathon.ui.api.CountedSpares;
import org.junit.jupiter.api.Test;

class QueuedHasherTest {
    private final CountedSpares turns = new CountedSpares();
    private final QueuedHasher hasher = new QueuedHasher(new HashingQueue(turns));

    @Test
    void aChosenPasswordIsHashedAndCheckedInTurnAtTheFullCost() {
        String hash = hasher.hash("correct horse");

        assertThat(hash).startsWith("{bcrypt}$2a$10$");
        assertThat(hasher.matches("correct horse", hash)).isTrue();
        assertThat(turns.ever()).isEqualTo(2);
    }

    @Test
    void aRostersSlipsTakeNoTurn() {
        assertThat(hasher.matches("k7mw", hasher.hashQuickly("k7mw"))).isTrue();
        assertThat(turns.ever()).isZero();
    }
}
