package dev.typeathon.command.content;

import dev.typeathon.command.content.reading.Draft;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.players.NameKey;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The packs that come with the program. Each is read like an upload, when it is first wanted. */
final class ShippedPacks implements PackSource {
    private final Map<String, Loaded> loaded = new ConcurrentHashMap<>();

    private record Loaded(Contents pack, Map<String, MediaFile> files) {}

    /** The default comes first. */
    static List<String> names(PackKind kind) {
        return switch (kind) {
            case QUESTIONS -> List.of("computing", "music");
            case WORDS ->
                List.of(
                        "english-200",
                        "english-1k",
                        "dutch-200",
                        "french-200",
                        "german-200",
                        "italian-200",
                        "polish-200",
                        "portuguese-200",
                        "russian-200",
                        "spanish-200");
            case QUOTES -> List.of("classics");
            case CODES -> List.of("english");
        };
    }

    private static Optional<String> spelling(PackKind kind, String name) {
        return names(kind).stream().filter(NameKey.of(name)::equals).findFirst();
    }

    static Draft draft(PackKind kind, String name) {
        String base = kind.label() + "/" + name;
        String path = base
                + switch (kind) {
                    case QUESTIONS -> "/questions.csv";
                    case QUOTES -> ".tsv";
                    case WORDS, CODES -> ".txt";
                };
        return Draft.read(kind, resource(path).orElseThrow(), file -> resource(base + "/" + file));
    }

    @Override
    public List<Listing> list(PackKind kind) {
        return names(kind).stream()
                .map(name -> new Listing(kind, name, load(kind, name).pack().size(), true))
                .toList();
    }

    @Override
    public Optional<Contents> find(PackKind kind, String name) {
        return spelling(kind, name).map(known -> load(kind, known).pack());
    }

    @Override
    public Optional<String> spellingOf(PackKind kind, String name) {
        return spelling(kind, name);
    }

    @Override
    public boolean keepsForContests(PackKind kind, String name) {
        return false;
    }

    @Override
    public Optional<MediaFile> media(String hash) {
        return names(PackKind.QUESTIONS).stream()
                .flatMap(name ->
                        Stream.ofNullable(load(PackKind.QUESTIONS, name).files().get(hash)))
                .findFirst();
    }

    private Loaded load(PackKind kind, String name) {
        return loaded.computeIfAbsent(kind + name, key -> {
            Draft draft = draft(kind, name);
            return new Loaded(
                    Contents.of(Edition.events(new PackName(name), draft, draft.host(), draft.background(), "")),
                    draft.files());
        });
    }

    private static Optional<byte[]> resource(String path) {
        try (InputStream in = ShippedPacks.class.getResourceAsStream("/content/" + path)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
