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
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The pictures and sounds that a pack's questions name. Each is unpacked and checked once. */
final class Attachments {
    static final Predicate<String> IS_MEDIA_NAME = Pattern.compile("(?i)[^" + Cells.VERBATIM
                    + "]+\\.(svg|png|jpe?g|gif|webp|bmp|tiff?|heic|wav|mp3|og[ga]|opus|m4a|flac)")
            .asMatchPredicate();

    final Map<String, MediaFile> byHash = new HashMap<>();
    private final @Nullable Folder folder;
    private final Map<String, Supplier<Optional<Media>>> outcomes = new HashMap<>();
    private long unpacked;

    Attachments(@Nullable Folder folder) {
        this.folder = folder;
    }

    /** The checked question, with its picture or sound, and the pictures that its choices name. */
    Question attach(RawQuestion raw) {
        var question =
                new Question(raw.text(), raw.answers(), raw.wrong(), raw.media().isEmpty() ? null : media(raw));
        List<String> names = folder == null
                ? List.of()
                : question.choices().stream().filter(IS_MEDIA_NAME).toList();
        // In a question about file types, the choices only look as if they named pictures.
        boolean pictures = names.equals(question.choices()) || names.stream().anyMatch(this::has);
        UnaryOperator<String> shown =
                choice -> pictures && names.contains(choice) ? picture(choice).address() : choice;
        List<String> answers = raw.answers().stream().map(shown).toList();
        return Items.question(new Question(
                raw.text(), answers, raw.wrong().stream().map(shown).toList(), question.media()));
    }

    Optional<Host> host() {
        Optional<Media> right = artwork("host-right");
        Optional<Media> wrong = artwork("host-wrong");
        return artwork("host").map(asking -> new Host(asking, right.orElse(asking), wrong.orElse(asking)));
    }

    Optional<Media> artwork(String stem) {
        Stream<String> names =
                Stream.of(".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp").map(stem::concat);
        return names.filter(this::has).findFirst().map(this::picture);
    }

    private Media media(RawQuestion raw) {
        if (raw.media().matches("(?i)https?://.*")) {
            throw new Unusable(raw.text(), "a question with media on the web");
        }
        return named(raw.media());
    }

    private Media picture(String name) {
        if (named(name).sound()) {
            throw Text.refusal("%s is a sound, where a picture is needed.", name);
        }
        return named(name);
    }

    private Media named(String name) {
        String missing = folder == null
                ? "%s did not come with the questions. Put them in one zip."
                : "The zip holds no file named %s.";
        return find(name).orElseThrow(() -> Text.refusal(missing, name));
    }

    private boolean has(String name) {
        return find(name).isPresent();
    }

    private Optional<Media> find(String name) {
        return outcomes.computeIfAbsent(name.toLowerCase(Locale.ROOT), key -> open(name))
                .get();
    }

    /** A refusal is remembered too. One entry can still be asked for under many paths, so their sizes are added up. */
    private Supplier<Optional<Media>> open(String name) {
        try {
            Optional<byte[]> bytes = folder == null ? Optional.empty() : folder.file(name);
            unpacked += bytes.map(each -> each.length).orElse(0);
            Limits.checkUnpacked(unpacked);
            Optional<MediaFile> file = bytes.map(each -> MediaFile.of(name, each));
            file.ifPresent(each -> byHash.put(each.media().hash(), each));
            return () -> file.map(MediaFile::media);
        } catch (Refusal refusal) {
            return () -> {
                throw refusal;
            };
        }
    }
}
