package dev.typeathon.infra.bots;

import dev.typeathon.infra.node.Node;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Fills a scratch server with games, and keeps its boards moving. */
public final class Demo {
    private static final Map<String, Integer> WPM_BY_NAME =
            Map.of("bot-snail", 35, "bot-otter", 52, "bot-heron", 68, "bot-hare", 84, "bot-swift", 105);
    private static final List<Map<String, Object>> GAMES = List.of(
            Map.of("mode", "words", "words", 10),
            Map.of("mode", "timed", "seconds", 15),
            Map.of("mode", "words", "words", 25),
            Map.of("mode", "quote", "length", "short"),
            Map.of("mode", "timed", "seconds", 30, "punctuation", true),
            Map.of("mode", "sudden-death", "seconds", 30));
    /** Each bot begins with this many games at once, so that it soon has a history. */
    private static final int OPENING_GAMES = 14;
    /** The store does not grow for ever under a demo that is left running. */
    private static final int LATER_GAMES = 60;

    private Demo() {}

    public static void start(Node node) {
        WPM_BY_NAME.forEach((name, wpm) -> {
            Bot bot = Bot.register(node, name);
            for (int hand = 0; hand < OPENING_GAMES; hand++) {
                int first = hand;
                Background.start(name, () -> play(node, bot, wpm, first, first == 0 ? LATER_GAMES : 1));
            }
        });
    }

    private static void play(Node node, Bot bot, int wpm, int first, int games)
            throws IOException, InterruptedException {
        try (HttpConnection connection = bot.connectTo(node)) {
            var typist = Typist.over(connection::post, new Fingers(wpm, new Random()), (game, stored, latency) -> {});
            for (int game = first; game < first + games; game++) {
                typist.play(GAMES.get(game % GAMES.size()));
            }
        }
    }
}
