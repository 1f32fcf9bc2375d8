package dev.typeathon.command.bomb;

import dev.typeathon.command.games.GameStatus;
import dev.typeathon.command.games.Key;
import dev.typeathon.command.games.Rerun;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.bomb.BombEvent;
import dev.typeathon.events.bomb.BombEvent.Abandoned;
import dev.typeathon.events.bomb.BombEvent.CutOff;
import dev.typeathon.events.bomb.BombEvent.Finished;
import dev.typeathon.events.bomb.BombEvent.KeyPressed;
import dev.typeathon.events.bomb.BombEvent.Saved;
import dev.typeathon.events.bomb.BombEvent.Survived;
import dev.typeathon.events.bomb.BombEvent.TimerTicked;
import dev.typeathon.events.bomb.BombStart;
import java.util.ArrayList;
import java.util.List;

/** Plays a stored bomb game again from its inputs: its keys, how far its clock came, its saves and its leaving. */
public final class BombRerun implements Rerun {
    @Override
    public List<DomainEvent> eventsFor(List<LoggedEvent> stream) {
        var round = new BombRound((BombStart) stream.get(0).event());
        var events = new ArrayList<DomainEvent>(round.open());
        for (LoggedEvent logged : stream) {
            if (round.status() != GameStatus.RUNNING) {
                break;
            }
            List<BombEvent> caused = causedBy(logged.event(), round);
            caused.forEach(round::evolve);
            events.addAll(caused);
        }
        return events;
    }

    private static List<BombEvent> causedBy(DomainEvent stored, BombRound round) {
        if (stored instanceof KeyPressed key) {
            return round.play(List.of(new Key(key.millis(), key.key())), null);
        } else if (stored instanceof TimerTicked tick) {
            return round.play(List.of(), tick.millis());
        } else if (stored instanceof Finished finished) {
            return round.play(List.of(), finished.millis());
        } else if (stored instanceof Survived survived) {
            return round.playOut(List.of(), new CutOff(survived.millis(), survived.reason()));
        } else if (stored instanceof Saved saved) {
            return List.of(round.save(new SaveName(saved.name()), 0));
        } else if (stored instanceof Abandoned abandoned) {
            return round.abandon(abandoned.reason());
        }
        return List.of();
    }
}
