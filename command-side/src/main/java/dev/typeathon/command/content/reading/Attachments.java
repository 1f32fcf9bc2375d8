package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Items;
import dev.typeathon.command.content.items.Text;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.Question;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The pictures and sounds that a pack's questions name. Each is unpacked and checked once. */
final class Attachments {
    private static final List<String> PICTURE_ENDINGS = List.of("svg", "png", "jpg", "jpeg", "gif", "webp");

    private final Optional<Folder> folder;
    private final Map<String, Optional<MediaFile>> opened = new HashMap<>();
    private final Map<String, Refusal> refused = new HashMap<>();
    private long unpacked;

    Attachments(Optional<Folder> folder) {
        this.folder = folder;
    }

    /** The checked question, with its picture or sound, and the pictures that its choices name. */
    Question attach(RawQuestion raw) {
        if (raw.media().matches("(?i)https?://.*")) {
            throw new Unusable(raw.text(), "a question with media on the web");
        }
        List<String> choices = raw.wrong().isEmpty()
                ? List.of()
                : Stream.concat(raw.answers().stream(), raw.wrong().stream()).toList();
        // In a question about file types, the choices only look as if they named pictures.
        boolean pictures = folder.isPresent()
                && !choices.isEmpty()
                && (choices.stream().allMatch(MediaFile::isNamedLikeOne)
                        || choices.stream()
                                .anyMatch(choice -> MediaFile.isNamedLikeOne(choice)
                                        && find(choice).isPresent()));
        UnaryOperator<String> shown = choice ->
                pictures && MediaFile.isNamedLikeOne(choice) ? picture(choice).address() : choice;
        return Items.question(new Question(
                raw.text(),
                raw.answers().stream().map(shown).toList(),
                raw.wrong().stream().map(shown).toList(),
                raw.media().isEmpty() ? null : media(raw.media())));
    }

    private Media media(String name) {
        String missing = folder.isPresent()
                ? "The zip holds no file named %s."
                : "%s did not come with the questions. Put them in one zip.";
        return find(name).orElseThrow(() -> new Refusal(missing.formatted(Text.quote(name))));
    }

    private Media picture(String name) {
        Media media = media(name);
        if (media.sound()) {
            throw new Refusal("%s is a sound, where a picture is needed.".formatted(Text.quote(name)));
        }
        return media;
    }

    Optional<Host> host() {
        return artwork("host")
                .map(asking -> new Host(
                        asking,
                        artwork("host-right").orElse(asking),
                        artwork("host-wrong").orElse(asking)));
    }

    Optional<Media> background() {
        return artwork("background");
    }

    /** By hash. */
    Map<String, MediaFile> files() {
        return opened.values().stream()
                .flatMap(Optional::stream)
                .collect(Collectors.toUnmodifiableMap(
                        file -> file.media().hash(), file -> file, (first, twin) -> first));
    }

    private Optional<Media> artwork(String stem) {
        return PICTURE_ENDINGS.stream()
                .map(ending -> stem + "." + ending)
                .filter(name -> find(name).isPresent())
                .findFirst()
                .map(this::picture);
    }

    private Optional<Media> find(String name) {
        String key = name.toLowerCase(Locale.ROOT);
        Refusal known = refused.get(key);
        if (known != null) {
            throw known;
        }
        try {
            return opened.computeIfAbsent(key, unused -> open(name)).map(MediaFile::media);
        } catch (Refusal refusal) {
            refused.put(key, refusal);
            throw refusal;
        }
    }

    private Optional<MediaFile> open(String name) {
        return folder.flatMap(files -> files.file(name)).map(bytes -> {
            // One entry can be asked for under many paths.
            unpacked += bytes.length;
            Limits.checkUnpacked(unpacked);
            return MediaFile.of(name, bytes);
        });
    }
}
