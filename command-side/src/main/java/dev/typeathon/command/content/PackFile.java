package dev.typeathon.command.content;

import dev.typeathon.command.content.reading.Column;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.content.Question;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.QuoteMode;

/** Writes a pack as a file that reads back as the same pack: a CSV, or a zip if it has media or artwork of its own. */
public final class PackFile {
    /** What a spreadsheet would run as a formula, or a reader take for a comment, a rule, a heading, a list or a file. */
    private static final Pattern MISTAKABLE = Pattern.compile(
            "(?i)[=+@＝＋－＠'\"#_:,;\\[-].*|.*\\|.*|\\d+[.,]0|.+\\.[a-z]\\w{2,3}|totals?:?( [ \\d.,]+)?|word|text|question");

    private static final Map<String, String> ENDINGS = Map.of("svg+xml", "svg", "mpeg", "mp3", "mp4", "m4a");

    private final Function<String, Optional<MediaFile>> media;
    private final Map<String, byte[]> entries = new TreeMap<>();
    private final Map<String, Optional<String>> namesByHash = new HashMap<>();
    private boolean escaped;

    /** @param ending {@code csv} or {@code zip} */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Download(String ending, byte[] bytes) {}

    private PackFile(Function<String, Optional<MediaFile>> media) {
        this.media = media;
    }

    public static Download of(Library library, PackKind kind, String name) {
        return of(library.forContests().contents(kind, name).pack(), library::media);
    }

    static Download of(Pack pack, Function<String, Optional<MediaFile>> media) {
        try {
            return new PackFile(media).write(pack);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Download write(Pack pack) throws IOException {
        if (pack instanceof QuestionPack quiz) {
            byte[] table = questions(quiz.questions());
            addArtwork(quiz);
            return entries.isEmpty() ? new Download("csv", table) : new Download("zip", zip(table));
        }
        if (pack instanceof Quotes quotes) {
            return new Download(
                    "csv",
                    csv(
                            List.of("text", "source"),
                            quotes.quotes().stream()
                                    .map(quote -> List.of(cell(quote.text()), cell(quote.source())))
                                    .toList()));
        }
        List<String> words = pack instanceof Codes codes ? codes.all() : ((WordList) pack).words();
        return new Download(
                "csv",
                csv(
                        List.of("word"),
                        words.stream().map(word -> List.of(cell(word))).toList()));
    }

    private byte[] questions(List<Question> questions) throws IOException {
        int right = questions.stream()
                .mapToInt(question -> question.answers().size())
                .max()
                .orElse(1);
        int wrong = questions.stream()
                .mapToInt(question -> question.wrong().size())
                .max()
                .orElse(0);
        var headings = new ArrayList<>(List.of("question"));
        headings.addAll(Collections.nCopies(right, "answer"));
        IntStream.rangeClosed(1, wrong).forEach(number -> headings.add("wrong " + number));
        headings.add("media");
        var rows = new ArrayList<List<String>>();
        for (Question question : questions) {
            var row = new ArrayList<>(List.of(cell(question.text())));
            row.addAll(answers(question, question.answers(), right));
            row.addAll(answers(question, question.wrong(), wrong));
            row.add(Optional.ofNullable(question.media())
                    .flatMap(own -> fileName(own.hash()))
                    .orElse(""));
            rows.add(row);
        }
        return csv(headings, rows);
    }

    private List<String> answers(Question question, List<String> answers, int columns) {
        Stream<String> cells = answers.stream()
                .map(answer -> !question.typed() && Media.isAddress(answer)
                        ? fileName(Media.hashIn(answer)).orElse(answer)
                        : cell(answer));
        return Stream.concat(cells, Stream.generate(() -> "")).limit(columns).toList();
    }

    private String cell(String text) {
        boolean mistakable = MISTAKABLE.matcher(text).matches();
        escaped |= mistakable;
        return mistakable ? "'" + text : text;
    }

    /** A file without artwork gets that of the default pack. */
    private void addArtwork(QuestionPack pack) {
        QuestionPack standard = Library.shipped().questions(null);
        if (!pack.host().equals(standard.host())) {
            add("host", pack.host().asking().hash());
            add("host-right", pack.host().right().hash());
            add("host-wrong", pack.host().wrong().hash());
        }
        if (!pack.background().equals(standard.background())) {
            add("background", pack.background().hash());
        }
    }

    private Optional<String> fileName(String hash) {
        return namesByHash.computeIfAbsent(hash, unused -> add("media/" + (namesByHash.size() + 1), hash));
    }

    private Optional<String> add(String stem, String hash) {
        return media.apply(hash).map(file -> {
            String subtype = file.media().type().split("/", 2)[1];
            String name = stem + "." + ENDINGS.getOrDefault(subtype, subtype);
            entries.put(name, file.bytes());
            return name;
        });
    }

    /** Excel needs the byte-order mark. With every cell quoted, no sign inside one passes for the separator. */
    private byte[] csv(List<String> headings, List<List<String>> rows) throws IOException {
        var text = new StringBuilder("\ufeff");
        var top = new ArrayList<>(headings);
        top.set(0, headings.get(0) + (escaped ? Column.VERBATIM_REMARK : ""));
        try (CSVPrinter printer =
                CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.ALL).get().print(text)) {
            printer.printRecord(top);
            printer.printRecords(rows);
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    private byte[] zip(byte[] table) throws IOException {
        entries.put("questions.csv", table);
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (var entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
