package dev.typeathon.command.fairplay;

import dev.typeathon.command.Command;
import dev.typeathon.command.Refusal;
import dev.typeathon.events.GameAbandoned;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.reviews.ReviewEvent;
import dev.typeathon.events.reviews.ReviewStatus;
import java.util.List;

/**
 * An organiser's decision on a finished game. It goes to the game's review stream.
 *
 * @param atEnd where the game stood when it finished
 */
public record ReviewGame(
        @Override String stream,
        String game,
        String player,
        ReviewStatus atEnd,
        Verdict verdict,
        String author,
        String reason)
        implements Command<ReviewStatus> {

    public static final int LONGEST_REASON = 500;

    public ReviewGame {
        reason = checkedReason(reason);
    }

    /** What an organiser gives as the reason for a decision on a game. */
    public static String checkedReason(String typed) {
        String reason = typed.strip();
        if (reason.isEmpty() || reason.codePointCount(0, reason.length()) > LONGEST_REASON) {
            throw new Refusal("Give a reason of 1 to %d characters. The player can read it.".formatted(LONGEST_REASON));
        }
        return reason;
    }

    /** @param game the game's own stream, which no longer changes once it has finished */
    public static ReviewGame of(List<LoggedEvent> game, Verdict verdict, String author, String reason) {
        LoggedEvent last = game.get(game.size() - 1);
        if (!(last.event() instanceof GameEnded ended) || ended instanceof GameAbandoned) {
            throw Refusal.conflict("Only a finished game can be reviewed. No other counts anywhere.");
        }
        ReviewStatus atEnd = ReviewStatus.CLEAR.after(game);
        return new ReviewGame(
                ReviewEvent.streamOf(last.stream()), last.stream(), ended.player(), atEnd, verdict, author, reason);
    }
}
