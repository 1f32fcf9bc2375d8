package dev.typeathon.command.content.reading;

import dev.typeathon.command.content.items.Items;
import dev.typeathon.command.content.items.Text;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.Question;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.concurrent.Memoizer;
import org.apache.commons.lang3.function.Failable;
import org.jspecify.annotations.Nullable;

/** The pictures and sounds that a pack's questions name. Each is unpacked and checked once, even if it is refused. */
final class Attachments {
    static final Predicate<String> IS_MEDIA_NAME = Pattern.compile("(?i)[^" + Cells.VERBATIM
                    + "]+\\.(svg|png|jpe?g|gif|webp|bmp|tiff?|heic|wav|mp3|og[ga]|opus|m4a|flac)")
            .asMatchPredicate();
    private static final String NO_ZIP = "%s did not come with the questions. Put them in one zip.";

    final Map<String, MediaFile> byHash = new HashMap<>();
    private final @Nullable Folder folder;
    private final Function<String, Optional<Media>> opener = this::open;
    private final Function<String, Optional<Media>> opened = Failable.asFunction(new Memoizer<>(opener)::compute);
    private long unpacked;

    Attachments(@Nullable Folder folder) {
        this.folder = folder;
    }

    /** The checked question, with the pictures that its choices name. */
    Question attach(Question raw) {
        List<String> names = raw.choices().stream().filter(IS_MEDIA_NAME).toList();
        // In a question about file types, the choices only look as if they named pictures.
        boolean pictures = names.equals(raw.choices()) || names.stream().anyMatch(this::has);
        List<String> meant = pictures && folder != null ? names : List.of();
        UnaryOperator<String> shown =
                each -> meant.contains(each) ? picture(each).address() : each;
        List<String> answers = raw.answers().stream().map(shown).toList();
        List<String> wrong = raw.wrong().stream().map(shown).toList();
        return Items.question(new Question(raw.text(), answers, wrong, raw.media()));
    }

    Optional<Host> host() {
        Optional<Media> right = artwork("host-right");
        Optional<Media> wrong = artwork("host-wrong");
        return artwork("host").map(asking -> new Host(asking, right.orElse(asking), wrong.orElse(asking)));
    }

    Optional<Media> artwork(String stem) {
        Stream<String> names = Stream.of(".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp");
        return names.map(stem::concat).filter(this::has).findFirst().map(this::picture);
    }

    private Media picture(String name) {
        if (named(name).sound()) {
            throw Text.refusal("%s is a sound, where a picture is needed.", name);
        }
        return named(name);
    }

    Media named(String name) {
        String missing = folder == null ? NO_ZIP : "The zip holds no file named %s.";
        return opened.apply(name).orElseThrow(() -> Text.refusal(missing, name));
    }

    private boolean has(String name) {
        return opened.apply(name).isPresent();
    }

    /** One entry can be asked for under many paths, so their sizes are added up. */
    private Optional<Media> open(String name) {
        Optional<byte[]> bytes = folder == null ? Optional.empty() : folder.file(name);
        unpacked += bytes.map(each -> each.length).orElse(0);
        Limits.checkUnpacked(unpacked);
        Optional<MediaFile> file = bytes.map(each -> MediaFile.of(name, each));
        file.ifPresent(each -> byHash.put(each.media().hash(), each));
        return file.map(MediaFile::media);
    }
}
