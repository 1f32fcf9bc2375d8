package dev.typeathon.infra.games;

import dev.typeathon.command.Commands;
import dev.typeathon.command.fairplay.Uptime;
import dev.typeathon.command.games.AbandonGame;
import dev.typeathon.command.games.Silence;
import dev.typeathon.events.EventLog;
import java.time.Instant;
import java.time.InstantSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Abandons games that have gone silent. Doing so twice changes nothing, so every node may run one. */
@Component
class Sweeper {

    private static final Logger LOG = LoggerFactory.getLogger(Sweeper.class);

    private final OpenGames open;
    private final EventLog log;
    private final Commands commands;
    private final Uptime uptime;
    private final InstantSource clock;

    Sweeper(OpenGames open, EventLog log, Commands commands, Uptime uptime, InstantSource clock) {
        this.open = open;
        this.log = log;
        this.commands = commands;
        this.uptime = uptime;
        this.clock = clock;
    }

    void sweep() {
        Instant now = clock.instant();
        // After an outage every game looks silent, while its page still holds keys to send.
        if (uptime.since().plus(Silence.ONCE_PLAYED).isAfter(now)) {
            return;
        }
        open.quietAt(now).forEach(game -> sweep(game, now));
    }

    private void sweep(String game, Instant now) {
        try {
            if (Silence.hasOutlasted(log.stream(game), now)) {
                commands.send(new AbandonGame(game, null));
            }
        } catch (RuntimeException e) {
            LOG.warn("The silent game {} could not be abandoned: {}", game, e.toString());
        }
    }
}
