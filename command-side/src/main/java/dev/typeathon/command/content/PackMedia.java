package dev.typeathon.command.content;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Item;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.Question;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The pictures and sounds that an edition can use: those that come with it, and those in the library. */
final class PackMedia {
    /** With its questions, a downloaded pack must fit in a file that can be read back. */
    private static final int MOST_BYTES = 18 * 1024 * 1024;

    private final Map<String, MediaFile> brought = new HashMap<>();
    private final Function<String, Optional<MediaFile>> library;

    PackMedia(Collection<MediaFile> brought, Function<String, Optional<MediaFile>> library) {
        brought.forEach(file -> this.brought.put(file.media().hash(), file));
        this.library = library;
    }

    static Set<String> usedBy(Collection<Item> items, @Nullable Host host, @Nullable Media background) {
        var hashes = new HashSet<String>();
        Stream.ofNullable(host)
                .flatMap(moods -> Stream.of(moods.asking(), moods.right(), moods.wrong()))
                .forEach(picture -> hashes.add(picture.hash()));
        Stream.ofNullable(background).forEach(picture -> hashes.add(picture.hash()));
        items.stream().flatMap(item -> Stream.ofNullable(item.question())).forEach(question -> {
            Stream.ofNullable(question.media()).forEach(media -> hashes.add(media.hash()));
            picturesAmong(question.choices()).forEach(hashes::add);
        });
        return hashes;
    }

    /** The question, once all that it names is known to be there. Its media's type is taken from the file. */
    Question checked(Question question) {
        if (question.typed() && !picturesAmong(question.answers()).isEmpty()) {
            throw new Refusal(
                    "A picture cannot be typed. Give the question a wrong choice too, or an answer in words.");
        }
        if (picturesAmong(question.choices()).stream()
                .anyMatch(hash -> file(hash).media().sound())) {
            throw new Refusal("A choice can be a picture, but not a sound.");
        }
        Media media = question.media();
        return media == null
                ? question
                : new Question(
                        question.text(),
                        question.answers(),
                        question.wrong(),
                        file(media.hash()).media());
    }

    /** A pack that came with more than the limit can still be edited, as long as its media do not grow. */
    void mustFit(Set<String> before, Set<String> after) {
        if (!before.containsAll(after)) {
            long bytes = bytesOf(after);
            if (bytes > MOST_BYTES && bytes > bytesOf(before)) {
                throw new Refusal(
                        Refusal.Kind.TOO_LARGE,
                        "The pack's pictures and sounds would take more than the limit of 18 MB. Use a smaller file, or another pack.");
            }
        }
    }

    /** Those of these to store. Built-in ones are among them, since a later release may draw its own differently. */
    List<MediaFile> toKeep(Set<String> hashes) {
        Library shipped = Library.shipped();
        return hashes.stream()
                .flatMap(hash -> Optional.ofNullable(brought.get(hash)).or(() -> shipped.media(hash)).stream())
                .toList();
    }

    private long bytesOf(Set<String> hashes) {
        return hashes.stream()
                .flatMap(hash -> find(hash).stream())
                .mapToLong(file -> file.bytes().length)
                .sum();
    }

    private MediaFile file(String hash) {
        return find(hash)
                .orElseThrow(() -> new Refusal("No picture or sound has the address %s. Send its file with the edit."
                                .formatted(Media.ROUTE + hash))
                        .onPage("That picture or sound is not stored here. Choose its file."));
    }

    private Optional<MediaFile> find(String hash) {
        return Optional.ofNullable(brought.get(hash)).or(() -> library.apply(hash));
    }

    private static List<String> picturesAmong(List<String> choices) {
        return choices.stream().filter(Media::isAddress).map(Media::hashIn).toList();
    }
}
