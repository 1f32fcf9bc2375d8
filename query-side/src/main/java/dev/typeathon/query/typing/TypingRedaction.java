package dev.typeathon.query.typing;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameHidden;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.typing.TypingEvent;
import dev.typeathon.events.typing.TypingMode;
import dev.typeathon.events.typing.TypingResult;
import dev.typeathon.events.typing.VariantEvent.DrillSet;
import dev.typeathon.query.export.EventFields;
import dev.typeathon.query.export.PlayerDirectory;
import dev.typeathon.query.export.Redaction;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Withholds the texts, keys and mistakes of custom and private games, and of the games whose texts come from those. */
final class TypingRedaction implements Redaction {
    private final EventLog log;
    private final PlayerDirectory players;
    /** The ids of games, and of contests on a custom text. */
    private final Set<String> withheld = new HashSet<>();
    /** Players who have mistyped in a withheld game. Their correction games may be made of its words. */
    private final Set<String> mistypers = new HashSet<>();

    TypingRedaction(EventLog log, PlayerDirectory players) {
        this.log = log;
        this.players = players;
    }

    @Override
    public void note(LoggedEvent logged) {
        DomainEvent event = logged.event();
        if ((event instanceof TypingEvent.Started start && isPersonal(logged.stream(), start))
                || (event instanceof ContestEvent.Created contest && contest.mode() == TypingMode.CUSTOM)) {
            withheld.add(logged.stream());
        } else if (event instanceof TypingEvent.Finished end) {
            noteEnd(logged.stream(), end.player(), end.result());
        } else if (event instanceof TypingEvent.Abandoned end) {
            noteEnd(logged.stream(), end.player(), end.result());
        }
    }

    @Override
    public boolean withholds(String game) {
        return withheld.contains(game);
    }

    @Override
    public Optional<DomainEvent> redact(LoggedEvent logged) {
        DomainEvent event = logged.event();
        if (!withholds(logged.stream())) {
            return Optional.of(event);
        } else if (event instanceof TypingEvent.KeyPressed || event instanceof TypingEvent.MistakeMade) {
            return Optional.empty();
        } else if (event instanceof TypingEvent.Started || event instanceof ContestEvent.TextDrawn) {
            return Optional.of(EventFields.replaced(event, Map.of("/text", "", "/source", "")));
        } else if (event instanceof DrillSet) {
            return Optional.of(new DrillSet("", List.of()));
        } else if (event instanceof TypingEvent.Finished || event instanceof TypingEvent.Abandoned) {
            // The hash of the keys would confirm a guess at them.
            return Optional.of(EventFields.replaced(event, Map.of("/result/mistyped", List.of(), "/inputs", "")));
        }
        return Optional.of(event);
    }

    private boolean isPersonal(String game, TypingEvent.Started start) {
        String original = start.repeatOf();
        return start.mode() == TypingMode.CUSTOM
                || GameHidden.isPrivate(game, log)
                || isErased(game)
                || (original != null && (withholds(original) || isErased(original)))
                || (start.mode() == TypingMode.CORRECTION && mistypers.contains(ownerOf(start.player())));
    }

    /** Nothing says any more whether such a game was private. It can go after its page of the log has been read. */
    private boolean isErased(String game) {
        return log.firstOf(game).isEmpty();
    }

    private void noteEnd(String game, String player, TypingResult result) {
        if (withholds(game) && !result.mistyped().isEmpty()) {
            mistypers.add(ownerOf(player));
        }
    }

    private String ownerOf(String player) {
        return players.ownerOf(player).id();
    }
}
