package dev.typeathon.query.trivia;

import dev.typeathon.query.boards.Slices;
import dev.typeathon.query.store.Packed;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One player's finished trivia games.
 *
 * @param best over their games for one, of any length
 * @param ranked the best of their ranked games, for each pack and length
 * @param slices for the boards of the week
 */
public record TriviaTally(
        int games,
        @Nullable BestBalance best,
        List<BestBalance> ranked,
        @Packed Slices slices) {
    static final TriviaTally NONE = new TriviaTally(0, null, List.of());

    /** Packs have no limit. The lowest balance makes room. */
    private static final int MOST_BESTS = 200;

    public TriviaTally(int games, @Nullable BestBalance best, List<BestBalance> ranked) {
        this(games, best, ranked, Slices.NONE);
    }

    TriviaTally with(Slices changed) {
        return new TriviaTally(games, best, ranked, changed);
    }

    TriviaTally plus(String id, PlayedQuiz quiz) {
        if (!quiz.alone()) {
            return new TriviaTally(games + 1, best, ranked, slices);
        }
        var latest = new BestBalance(quiz.pack(), quiz.questions(), quiz.balance(), id, 1);
        return new TriviaTally(
                games + 1,
                best == null ? latest : best.merge(latest),
                quiz.ranked() ? rankedWith(latest) : ranked,
                slices);
    }

    private List<BestBalance> rankedWith(BestBalance latest) {
        var bests = new TreeMap<BestBalance, BestBalance>(
                Comparator.comparing(BestBalance::pack).thenComparingInt(BestBalance::questions));
        ranked.forEach(each -> bests.put(each, each));
        bests.merge(latest, latest, BestBalance::merge);
        if (bests.size() > MOST_BESTS) {
            bests.remove(Collections.min(bests.values(), Comparator.comparingLong(BestBalance::balance)));
        }
        return List.copyOf(bests.values());
    }
}
