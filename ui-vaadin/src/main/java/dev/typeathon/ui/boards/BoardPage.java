package dev.typeathon.ui.boards;

import dev.typeathon.query.boards.Place;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One page of a board, as one caller sees it.
 *
 * @param total the places that match the search
 * @param own the caller's place, whichever page it is on
 */
record BoardPage(List<Place> places, int total, @Nullable Place own) {
    /** The caller's place joins a page that lacks it, above or below, wherever its rank puts it. */
    List<Place> withOwn() {
        if (own == null || places.contains(own)) {
            return places;
        }
        return Stream.concat(places.stream(), Stream.of(own))
                .sorted(Comparator.comparingInt(Place::rank))
                .toList();
    }
}
