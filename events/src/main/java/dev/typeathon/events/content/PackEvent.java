package dev.typeathon.events.content;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.Stored;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.players.NameKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The stream of one kind and name of pack. An edition's items come first, in parts small enough for Kafka, and commit
 * together with the {@link Published} that closes them. An edition that is made from the one before has only its edits,
 * which an {@link EditionSaved} closes.
 */
public sealed interface PackEvent extends DomainEvent {
    @Stored(name = "content.questions-added", about = "Some of the questions of the pack that is published next.")
    record QuestionsAdded(List<Question> questions) implements PackEvent {}

    @Stored(name = "content.quotes-added", about = "Some of the quotes of the pack that is published next.")
    record QuotesAdded(List<Quote> quotes) implements PackEvent {}

    @Stored(name = "content.words-added", about = "Some of the words or codes of the pack that is published next.")
    record WordsAdded(List<String> words) implements PackEvent {}

    /** Only a pack of questions has a host and a background. */
    @Stored(name = "content.published", about = "An organiser published a pack, which players can now choose.")
    record Published(
            PackKind kind,
            String name,
            int size,
            @Nullable Host host,
            @Nullable Media background,
            String author) implements PackEvent {}

    @Stored(
            name = "content.items-edited",
            about = "Some of what the edition that is saved next changes in the one before.")
    record ItemsEdited(List<ItemEdit> edits) implements PackEvent {}

    /**
     * @param edition counts the stream's publications and saved editions, from 1
     * @param playable whether games can use it; a pack that was begun empty is not offered until they can
     */
    @Stored(
            name = "content.edition-saved",
            about = "An organiser edited a pack, replaced it from a file, or began an empty one.")
    record EditionSaved(
            PackKind kind,
            String name,
            int edition,
            int size,
            boolean playable,
            @Nullable Host host,
            @Nullable Media background,
            String author)
            implements PackEvent {}

    @Stored(
            name = "content.availability-set",
            about = "A pack is kept for contests only, or open to all again. This holds for its later editions too.")
    record AvailabilitySet(PackKind kind, String name, boolean contestsOnly, String author) implements PackEvent {}

    /** It has a stream of its own, which is short enough to read for every game. */
    @Stored(
            name = "content.practice-set",
            about =
                    "A word list is marked as practice, or no longer. While it is, no game on it is in an average or on a board.")
    record PracticeSet(String name, boolean practice, String author) implements PackEvent {
        /** One for a name in any letter case, through all its editions. */
        public static String streamOf(String wordList) {
            return StreamIds.derived(StreamIds.PRACTICE, NameKey.of(wordList));
        }

        /** Whether a game is on a list that is marked now, though it did not begin as practice. */
        public static boolean setsAside(GameStarted game, EventLog log) {
            String wordList = game.wordList();
            return wordList != null && holdsFor(wordList, log);
        }

        /** Whether the list is marked now. */
        public static boolean holdsFor(String wordList, EventLog log) {
            List<LoggedEvent> marks = log.stream(streamOf(wordList));
            return !marks.isEmpty() && marks.get(marks.size() - 1).event() instanceof PracticeSet last && last.practice;
        }
    }

    @Stored(name = "content.retired", about = "A pack is no longer offered. The games that used it stay as they were.")
    record Retired(PackKind kind, String name, String author) implements PackEvent {}
}
