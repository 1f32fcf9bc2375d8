package dev.typeathon.query.reviews;

import dev.typeathon.query.Paged;
import dev.typeathon.query.Paging;
import dev.typeathon.query.store.ReadModels;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** The games that await review. */
public final class ReviewQueue {

    private final ReadModels models;

    public ReviewQueue(ReadModels models) {
        this.models = models;
    }

    /** The latest first, since those are what a podium waits for. */
    public Paged<FlaggedGame> page(Paging paging) {
        return page(paging, game -> true);
    }

    public Paged<FlaggedGame> page(Paging paging, Predicate<FlaggedGame> wanted) {
        List<FlaggedGame> all = models.readFresh(documents -> documents.all(FlaggedGame.SHELF)).values().stream()
                .filter(wanted)
                .sorted(Comparator.comparingLong(FlaggedGame::position).reversed())
                .toList();
        return new Paged<>(paging.cut(all), all.size());
    }
}
