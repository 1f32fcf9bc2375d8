package dev.typeathon.command.content;

import static dev.typeathon.command.content.reading.Uploads.svg;
import static dev.typeathon.command.content.reading.Uploads.utf8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Items;
import dev.typeathon.command.content.reading.Draft;
import dev.typeathon.command.content.reading.Layout;
import dev.typeathon.command.content.reading.MediaFile;
import dev.typeathon.events.content.Host;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.PackKind;
import dev.typeathon.events.content.Question;
import dev.typeathon.events.content.Quote;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class PackFileTest {
    private static final QuestionPack STANDARD = Library.shipped().questions(null);
    private static final List<MediaFile> FILES = List.of(
            MediaFile.of("a", utf8(svg("<g/>"))),
            MediaFile.of("b", utf8("GIF89a")),
            MediaFile.of("c", utf8("ID3 tune")));

    @Property(seed = "21", tries = 400)
    void questionsReadBackAsTheyWere(@ForAll("questions") List<Question> questions, @ForAll boolean ownArtwork) {
        Host host = ownArtwork ? new Host(media(0), media(1), media(0)) : STANDARD.host();
        var pack = new QuestionPack("Quiz", questions, host, ownArtwork ? media(1) : STANDARD.background());

        Draft draft = reread(PackKind.QUESTIONS, pack);

        assertThat(new QuestionPack(
                        "Quiz",
                        draft.questions(),
                        Objects.requireNonNullElse(draft.host(), STANDARD.host()),
                        Objects.requireNonNullElse(draft.background(), STANDARD.background())))
                .isEqualTo(pack);
    }

    @Property(seed = "22", tries = 400)
    void quotesReadBackAsTheyWere(@ForAll("quotes") List<Quote> quotes) {
        assertThat(reread(PackKind.QUOTES, new Quotes("Quotes", quotes)).quotes())
                .isEqualTo(quotes);
    }

    @Property(seed = "23", tries = 400)
    void wordsReadBackAsTheyWere(@ForAll("words") List<String> words) {
        assertThat(reread(PackKind.WORDS, new WordList("Words", words)).words()).isEqualTo(words);
    }

    @Example
    void theBuiltInPacksReadBack() {
        Library library = Library.shipped();
        Draft music = Draft.read(
                PackKind.QUESTIONS,
                PackFile.of(library, PackKind.QUESTIONS, "music").bytes(),
                Layout.DETECTED);

        assertThat(new QuestionPack("music", music.questions(), music.host(), music.background()))
                .isEqualTo(library.questions("music"));
        assertThat(reread(PackKind.CODES, library.codes(null)).words())
                .isEqualTo(library.codes(null).all());
        assertThat(reread(PackKind.QUOTES, library.quotes(null)).quotes())
                .isEqualTo(library.quotes(null).quotes());
    }

    @Example
    void aSpreadsheetRunsNoCellAsAFormula() {
        PackFile.Download file =
                PackFile.of(new WordList("Words", List.of("=1+1", "@sum", "plain")), hash -> Optional.empty());

        assertThat(file.ending()).isEqualTo("csv");
        assertThat(new String(file.bytes(), StandardCharsets.UTF_8).lines().skip(1))
                .containsExactly("\"'=1+1\"", "\"'@sum\"", "\"plain\"");
    }

    @Provide
    Arbitrary<List<Question>> questions() {
        Arbitrary<String> choice =
                Arbitraries.oneOf(texts(), texts(), Arbitraries.of(media(0).address(), media(1).address()));
        Arbitrary<Media> media = Arbitraries.of(media(0), media(2)).injectNull(0.8);
        return passing(
                        Combinators.combine(
                                        texts(),
                                        choice.list().ofMinSize(1).ofMaxSize(3),
                                        choice.list().ofMaxSize(3),
                                        media)
                                .as(Question::new),
                        Items::question)
                .list()
                .uniqueElements(Question::text)
                .ofMinSize(1)
                .ofMaxSize(6);
    }

    @Provide
    Arbitrary<List<Quote>> quotes() {
        return passing(Combinators.combine(texts(), texts()).as(Quote::new), Items::quote)
                .list()
                .uniqueElements()
                .ofMinSize(1)
                .ofMaxSize(6);
    }

    @Provide
    Arbitrary<List<String>> words() {
        return passing(texts(), Items::word)
                .list()
                .uniqueElements()
                .ofMinSize(1)
                .ofMaxSize(6);
    }

    /** Scraps that mean something to one reader or another. */
    private static Arbitrary<String> texts() {
        return Arbitraries.of(
                        "a",
                        "B",
                        "é",
                        "猫",
                        "😀",
                        " ",
                        "'",
                        "\"",
                        ",",
                        ";",
                        "|",
                        "=",
                        "-",
                        "---",
                        "#",
                        "%",
                        "2",
                        ".0",
                        ".png",
                        "media/1.svg",
                        "host.svg",
                        "Total",
                        "word",
                        "text",
                        "source",
                        "question",
                        "answer",
                        "wrong 1",
                        "media",
                        "(optional)",
                        "<b>",
                        "&amp;",
                        "{=",
                        "[",
                        "['a']",
                        "https://",
                        "?",
                        "\\",
                        "\n*a) ")
                .list()
                .ofMaxSize(3)
                .map(scraps -> String.join("", scraps));
    }

    private static <T> Arbitrary<T> passing(Arbitrary<T> raw, UnaryOperator<T> check) {
        return raw.map(check).ignoreException(Refusal.class);
    }

    private static Draft reread(PackKind kind, Pack pack) {
        PackFile.Download file = PackFile.of(
                pack,
                hash -> Stream.concat(FILES.stream(), Library.shipped().media(hash).stream())
                        .filter(each -> each.media().hash().equals(hash))
                        .findFirst());
        Draft draft = Draft.read(kind, file.bytes(), Layout.DETECTED);
        assertThat(draft.reading().errors()).isEmpty();
        return draft;
    }

    private static Media media(int index) {
        return FILES.get(index).media();
    }
}
