package dev.typeathon.query.trivia;

import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One player's finished trivia games.
 *
 * @param best over their games for one, of any length
 * @param ranked the best of their ranked games, for each pack
 */
public record TriviaTally(int games, @Nullable BestBalance best, List<BestBalance> ranked) {
    static final TriviaTally NONE = new TriviaTally(0, null, List.of());

    TriviaTally plus(String id, PlayedQuiz quiz) {
        if (!quiz.alone()) {
            return new TriviaTally(games + 1, best, ranked);
        }
        var latest = new BestBalance(quiz.pack(), quiz.balance(), id, 1);
        return new TriviaTally(
                games + 1, best == null ? latest : best.merge(latest), quiz.ranked() ? rankedWith(latest) : ranked);
    }

    private List<BestBalance> rankedWith(BestBalance latest) {
        var byPack = new TreeMap<String, BestBalance>();
        ranked.forEach(each -> byPack.put(each.pack(), each));
        byPack.merge(latest.pack(), latest, BestBalance::merge);
        return List.copyOf(byPack.values());
    }
}
