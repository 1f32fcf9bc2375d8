package dev.typeathon.command;

import dev.typeathon.command.bomb.BombGame;
import dev.typeathon.command.bomb.SaveShelf;
import dev.typeathon.command.content.PackHistory;
import dev.typeathon.command.contests.Contest;
import dev.typeathon.command.fairplay.Review;
import dev.typeathon.command.players.Erasure;
import dev.typeathon.command.players.Player;
import dev.typeathon.command.trivia.TriviaGame;
import dev.typeathon.command.typing.TypingGame;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.StreamIds;
import java.util.LinkedHashMap;
import java.util.Map;

/** Which aggregate decides for the streams of each prefix. */
public final class Aggregates {
    private Aggregates() {}

    public static Map<String, Class<? extends StreamAggregate>> byPrefix() {
        var all = new LinkedHashMap<String, Class<? extends StreamAggregate>>();
        all.put(StreamIds.PACK, PackHistory.class);
        all.put(StreamIds.ERASURE, Erasure.class);
        all.put(StreamIds.PLAYER, Player.class);
        all.put(StreamIds.REVIEW, Review.class);
        all.put(StreamIds.CONTEST, Contest.class);
        all.put(GameKind.TYPING.prefix(), TypingGame.class);
        all.put(GameKind.BOMB.prefix(), BombGame.class);
        all.put(StreamIds.SAVES, SaveShelf.class);
        all.put(GameKind.TRIVIA.prefix(), TriviaGame.class);
        return all;
    }
}
