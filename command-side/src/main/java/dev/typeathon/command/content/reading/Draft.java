package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Items;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.content.Question;
import dev.typeathon.events.content.Quote;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file, read as a pack that is not yet published.
 *
 * @param files the pictures and sounds that came with it, by hash
 * @param host its own host, if it brought one
 * @param background its own background, if it brought one
 */
public record Draft(
        PackKind kind,
        Reading<?> reading,
        Map<String, MediaFile> files,
        @Nullable Host host,
        @Nullable Media background) {
    /** @throws Refusal if the file as a whole cannot be read, or is past a limit */
    public static Draft read(PackKind kind, byte[] file, Layout layout) {
        return read(kind, Source.open(file, kind.label(), layout));
    }

    /** Reads a file that lies beside its media. */
    public static Draft read(PackKind kind, byte[] file, Folder folder) {
        return read(kind, Source.of(file, folder, Layout.DETECTED));
    }

    /** What the columns of a table can be in a pack of this kind. */
    public static List<Column> columnsOf(PackKind kind) {
        return (kind == PackKind.CODES ? TableSchema.WORDS : TableSchema.valueOf(kind.name())).columns;
    }

    /** Each once. */
    public List<Question> questions() {
        var seen = new HashSet<String>();
        return items(Question.class)
                .filter(one -> seen.add(Items.identity(one)))
                .toList();
    }

    /** Each once. */
    public List<Quote> quotes() {
        return items(Quote.class).distinct().toList();
    }

    /** Its words or codes. */
    public List<String> words() {
        return items(String.class).toList();
    }

    /** How many items the pack would hold. */
    public int size() {
        return questions().size() + quotes().size() + words().size();
    }

    private <T> Stream<T> items(Class<T> type) {
        return reading.items().stream().filter(type::isInstance).map(type::cast);
    }

    private static Draft read(PackKind kind, Source source) {
        var attachments = new Attachments(kind == PackKind.QUESTIONS ? source.folder() : null);
        Host host = attachments.host().orElse(null);
        Media background = attachments.artwork("background").orElse(null);
        Reading<?> reading = switch (kind) {
            case QUESTIONS -> QuestionFiles.read(source, attachments);
            case QUOTES -> new QuoteFiles().read(source);
            case WORDS -> new WordFiles(Items::word).read(source, "words");
            case CODES -> WordFiles.codes(source);
        };
        return new Draft(kind, reading, Map.copyOf(attachments.byHash), host, background);
    }
}
