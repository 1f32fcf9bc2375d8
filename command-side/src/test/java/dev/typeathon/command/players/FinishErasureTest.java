package dev.typeathon.command.players;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.events.players.PlayerEvent;
import java.util.List;
import org.axonframework.eventhandling.AnnotationEventHandlerAdapter;
import org.axonframework.eventhandling.GenericEventMessage;
import org.junit.jupiter.api.Test;

class FinishErasureTest {
    private final MemoryRoll roll = new MemoryRoll();
    private final FinishErasure reaction = new FinishErasure(roll);

    @Test
    void theErasuresOfABatchAreFinishedInOnePass() throws Exception {
        hear(new PlayerEvent.Erased("p-1", List.of()));
        hear(new PlayerEvent.Erased("p-2", List.of()));
        reaction.afterBatch();
        hear(new PlayerEvent.Suspended("p-3"));
        reaction.afterBatch();

        assertThat(roll.passes).isOne();
    }

    @Test
    void aFailedPassFailsItsBatchAndIsMadeAgain() throws Exception {
        roll.away = true;
        hear(new PlayerEvent.Erased("p-1", List.of()));
        assertThatThrownBy(reaction::afterBatch).hasMessageContaining("away");

        roll.away = false;
        reaction.afterBatch();

        assertThat(roll.passes).isOne();
    }

    private void hear(PlayerEvent event) throws Exception {
        new AnnotationEventHandlerAdapter(reaction).handle(GenericEventMessage.asEventMessage(event));
    }
}
