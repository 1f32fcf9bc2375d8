package dev.typeathon.infra.stream;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.typeathon.events.EventJson;
import dev.typeathon.infra.store.Notes;
import java.util.Optional;
import java.util.UUID;

/** The publisher's notes in the store. Any node may ask for a new edition; only the publisher writes the bookmark. */
final class Bookmarks {
    private static final String BOOKMARK = "publisher.bookmark";
    private static final String EDITION = "publisher.edition";
    private static final ObjectMapper JSON = EventJson.newMapper();

    private final Notes notes;

    Bookmarks(Notes notes) {
        this.notes = notes;
    }

    /** Nothing before the first event is published, and again after each request for a new edition. */
    Optional<Bookmark> current() {
        String edition = edition();
        return notes.get(BOOKMARK)
                .flatMap(Bookmarks::read)
                .filter(mark -> mark.edition().equals(edition));
    }

    /** A bookmark before the first event. */
    Bookmark beginIn(Extent topic) {
        return keep(new Bookmark(edition(), 0, topic));
    }

    Bookmark keep(Bookmark mark) {
        notes.put(BOOKMARK, JSON.valueToTree(mark).toString());
        return mark;
    }

    void askForNewEdition() {
        notes.put(EDITION, UUID.randomUUID().toString());
    }

    private String edition() {
        return notes.get(EDITION).orElse("first");
    }

    /** Starting again is always safe, since delivery is at least once. */
    private static Optional<Bookmark> read(String json) {
        try {
            return Optional.of(JSON.readValue(json, Bookmark.class));
        } catch (JsonProcessingException e) {
            return Optional.empty();
        }
    }
}
