package dev.typeathon.command.typing;

import dev.typeathon.command.Actor;
import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.games.GameHiding;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.typing.TypingEvent.Finished;
import dev.typeathon.events.typing.TypingEvent.Started;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A player hides a typing game that counts nowhere. One that is ranked stays open, so that anyone can check it. */
public final class HidingPractice implements GameHiding {
    private final Commands commands;
    private final EventLog log;
    private final TypingIndex index;
    private final HideCopies copies;

    public HidingPractice(Commands commands, EventLog log, TypingIndex index, HideCopies copies) {
        this.commands = commands;
        this.log = log;
        this.index = index;
        this.copies = copies;
    }

    @Override
    public Optional<Refusal> refusalToHide(Actor player, List<LoggedEvent> game) {
        var start = (GameStarted) game.get(0).event();
        if (!player.is(start.player())) {
            return Optional.of(Refusal.forbidden("This game is another player's."));
        }
        return whyItStaysOpen(start, game.get(game.size() - 1).event()).map(Refusal::conflict);
    }

    private static Optional<String> whyItStaysOpen(GameStarted start, DomainEvent last) {
        if (start.contest() != null) {
            return Optional.of("This game is part of a contest, so it cannot be hidden. Only practice can.");
        }
        if (!(start instanceof Started typing)) {
            return Optional.of("Only a typing game can be hidden.");
        }
        if (last instanceof Finished finished && finished.ranked()) {
            return Optional.of("This game is ranked, so it cannot be hidden. Only practice can.");
        }
        return typing.practice() || last instanceof GameEnded
                ? Optional.empty()
                : Optional.of("This game is still running and may be ranked, so it cannot be hidden.");
    }

    /** {@link HideCopies} would see to the copies. They are hidden here too, so that it is done before the reply. */
    @Override
    public void hide(Actor player, String game) {
        List<LoggedEvent> events = GameKind.of(game).isPresent() ? log.outcomesOf(game) : List.of();
        if (events.isEmpty()) {
            throw Refusal.unknown("There is no game with this id.");
        }
        refusalToHide(player, events).ifPresent(refusal -> {
            throw refusal;
        });
        List<HideGame> all = withPracticeOnItsText(events.get(0));
        commands.sendTogether(all);
        all.forEach(hidden -> copies.hideCopiesOf(hidden.game()));
    }

    /** In the order of their ids, so that two requests take their locks in the same order. */
    private List<HideGame> withPracticeOnItsText(LoggedEvent chosen) {
        var start = (Started) chosen.event();
        Stream<LoggedEvent> others = index.startedBy(start.player(), 0).stream()
                .filter(logged -> logged.event() instanceof Started other
                        && other.practice()
                        && other.contest() == null
                        && other.text().equals(start.text()));
        return Stream.concat(Stream.of(chosen), others)
                .map(HideGame::of)
                .distinct()
                .sorted(Comparator.comparing(HideGame::game))
                .toList();
    }
}
