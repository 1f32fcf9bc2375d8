package dev.typeathon.command.content;

import dev.typeathon.command.CommandResource;
import dev.typeathon.command.Refusal;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.content.Quote;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Every pack that a new game can use. A name may be in any letter case; without one, the kind's default is meant. A
 * name that is unknown or retired gets a {@link Refusal}.
 */
public final class Library implements CommandResource {
    private final Map<String, QuestionPack> questionPacks = Map.of();

    private Library() {}

    /** A library of only the packs that come with the program. */
    public static Library shipped() {
        return new Library();
    }

    public WordList words(@Nullable String pack) {
        String name = resolve(PackKind.WORDS, pack);
        return new WordList(name, lines("words/" + name + ".txt"));
    }

    public Codes codes(@Nullable String pack) {
        String name = resolve(PackKind.CODES, pack);
        return new Codes(name, lines("codes/" + name + ".txt"));
    }

    public Quotes quotes(@Nullable String pack) {
        String name = resolve(PackKind.QUOTES, pack);
        return new Quotes(
                name,
                lines("quotes/" + name + ".tsv").stream()
                        .map(line -> line.split("\t"))
                        .filter(cells -> !cells[0].equals("text"))
                        .map(cells -> new Quote(cells[0], cells[1]))
                        .toList());
    }

    public QuestionPack questions(@Nullable String pack) {
        String name = resolve(PackKind.QUESTIONS, pack);
        return Objects.requireNonNull(questionPacks.get(name));
    }

    /** The packs of one kind, the default first. */
    public List<Listing> list(PackKind kind) {
        return names(kind).stream()
                .map(name -> new Listing(
                        kind,
                        name,
                        switch (kind) {
                            case WORDS -> words(name).words().size();
                            case CODES -> codes(name).all().size();
                            case QUOTES -> quotes(name).quotes().size();
                            case QUESTIONS -> questions(name).questions().size();
                        },
                        true))
                .toList();
    }

    private static List<String> names(PackKind kind) {
        return switch (kind) {
            case WORDS -> List.of("english-200", "english-1k");
            case CODES -> List.of("english");
            case QUOTES -> List.of("classics");
            case QUESTIONS -> List.of();
        };
    }

    private static String resolve(PackKind kind, @Nullable String pack) {
        return names(kind).stream()
                .filter(name -> pack == null || name.equalsIgnoreCase(pack))
                .findFirst()
                .orElseThrow(() -> Refusal.unknown("There is no pack of %s named %s.".formatted(kind.label(), pack)));
    }

    private static List<String> lines(String path) {
        try (var in = Objects.requireNonNull(Library.class.getResourceAsStream("/content/" + path), path)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
