package dev.typeathon.command.typing;

import dev.typeathon.command.StreamAggregate;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.typing.LadderEvent.Climbed;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.CreationPolicy;

/** The stream of one player's or guest's rungs. It may skip those that a guest of theirs has climbed. */
public final class LadderHistory extends StreamAggregate {

    private final Map<String, Integer> rungByLayout = new HashMap<>();

    static String streamOf(String player) {
        return StreamIds.derived(StreamIds.LADDER, player);
    }

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.CREATE_IF_MISSING)
    void handle(Climb command) {
        Rung rung = command.earned();
        String layout = rung.layout().label();
        if (rung.number() > rungByLayout.getOrDefault(layout, 0)) {
            String key = rung.newest().orElseThrow();
            record(command, List.of(new Climbed(command.player(), layout, rung.number(), key, command.game())));
        }
    }

    @Override
    protected void evolve(DomainEvent event, Instant time) {
        var climbed = (Climbed) event;
        rungByLayout.put(climbed.layout(), climbed.rung());
    }
}
