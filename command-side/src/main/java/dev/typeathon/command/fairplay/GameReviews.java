package dev.typeathon.command.fairplay;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Refusal;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.reviews.ReviewStatus;
import java.util.List;

/** An organiser accepts, voids or restores a finished game. */
public final class GameReviews {
    private final Commands commands;
    private final EventLog log;

    public GameReviews(Commands commands, EventLog log) {
        this.commands = commands;
        this.log = log;
    }

    /**
     * @param author an organiser's id, or {@code operator}
     * @return where the game stands afterwards
     */
    public ReviewStatus decide(String game, Verdict verdict, String author, String reason) {
        List<LoggedEvent> events = GameKind.of(game).isPresent() ? log.stream(game) : List.of();
        if (events.isEmpty()) {
            throw Refusal.unknown("There is no game with this id.");
        }
        return commands.send(ReviewGame.of(events, verdict, author, reason));
    }
}
