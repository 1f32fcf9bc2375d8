package dev.typeathon.command.typing;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Reaction;
import dev.typeathon.command.Refusal;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameHidden;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.typing.PrivacyEvent.Hidden;
import dev.typeathon.events.typing.TypingEvent.Finished;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.TypingMode;
import java.util.ArrayDeque;
import java.util.List;
import java.util.stream.Stream;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.messaging.annotation.SourceId;

/**
 * When a game is hidden, so are the games that were made from it: anyone's repeats, and its player's correction games
 * that drew on words of a custom text. Doing it twice changes nothing.
 */
public final class HideCopies implements Reaction {
    private final Commands commands;
    private final EventLog log;
    private final TypingIndex index;

    public HideCopies(Commands commands, EventLog log, TypingIndex index) {
        this.commands = commands;
        this.log = log;
        this.index = index;
    }

    @Override
    public String name() {
        return "hide-copies";
    }

    @EventHandler
    void on(Hidden hidden) {
        hideCopiesOf(hidden.game());
    }

    /** A repeat may have been allowed just before its original was hidden, and be stored just after. */
    @EventHandler
    void on(Started start, @SourceId String game) {
        if (start.repeatOf() != null && GameHidden.isPrivate(start.repeatOf(), log)) {
            hide(new HideGame(game, start.player()));
        }
    }

    /** Hides the copies of copies too. */
    void hideCopiesOf(String game) {
        var originals = new ArrayDeque<>(List.of(game));
        while (!originals.isEmpty()) {
            for (LoggedEvent copy : copiesOf(log.outcomesOf(originals.remove()))) {
                if (hide(HideGame.of(copy))) {
                    originals.add(copy.stream());
                }
            }
        }
    }

    private List<LoggedEvent> copiesOf(List<LoggedEvent> game) {
        return game.isEmpty()
                ? List.of()
                : Stream.concat(index.repeatsOf(game.get(0)).stream(), correctionsFrom(game))
                        .toList();
    }

    /** A custom text brings words of its own, and the repeat of a correction game can take them to another player. */
    private Stream<LoggedEvent> correctionsFrom(List<LoggedEvent> game) {
        LoggedEvent last = game.get(game.size() - 1);
        if (!(game.get(0).event() instanceof Started start && bringsWords(start))
                || !(last.event() instanceof Finished end)) {
            return Stream.empty();
        }
        return index.startedBy(start.player(), last.position()).stream()
                .filter(logged -> logged.event() instanceof Started later
                        && later.mode() == TypingMode.CORRECTION
                        && later.contest() == null
                        && PrivacyPolicy.drawsOn(later.text(), end.result().mistyped()));
    }

    private static boolean bringsWords(Started start) {
        return start.mode() == TypingMode.CUSTOM || (start.mode() == TypingMode.CORRECTION && start.repeatOf() != null);
    }

    /** Says whether the game was open until now. */
    private boolean hide(HideGame command) {
        if (GameHidden.isPrivate(command.game(), log)) {
            return false;
        }
        try {
            commands.send(command);
        } catch (Refusal refusal) {
            // The store forbids it for a player who has been erased, and whose games are about to go.
            if (refusal.kind() != Refusal.Kind.FORBIDDEN) {
                throw refusal;
            }
        }
        return true;
    }
}
