package dev.typeathon.command.content.reading;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.typeathon.command.Refusal;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a column of a table can hold, and the headings by which it is known. */
public enum Column {
    QUESTION(
            "Question",
            "(quiz )?questions?( ?(text|title|stem))?|q|prompt|term|front|frage|pregunta|domanda|pergunta|vraag"),
    /** Its cells may be text, a letter or a number. */
    ANSWER(
            "Right answer",
            "(correct|right)( ?(answer|option|choice|response)s?)?|answers?( key)?|key|solution|definition|back"
                    + "|(richtige )?antwort|(bonne )?reponse|respuesta( correcta)?|risposta|resposta|antwoord"),
    ANSWER_TEXT("Right answer, always as text", "((correct|right) )?answer text"),
    ANSWER_NUMBER(
            "Right answer, always by number or letter",
            "(correct|right|answer)( (answer|option|choice))? (number|no|letter|position)s?"),
    CHOICE("Choice", "(answer )?(option|choice|alternative)s?( ?(\\d+|[a-j]))?|answer ?(\\d+|[a-j])|[a-j]"),
    WRONG("Wrong choice", "(wrong|incorrect|false|distractor)s?( ?(answer|option|choice)s?)?( ?(\\d+|[a-j]))?"),
    MEDIA("Picture or sound", "(media|picture|image|photo|sound|audio)( ?(file|file ?name))?|file"),
    WORD("Word", "words?|codes?|terms?|vocabulary"),
    QUOTE("Quote", "text|quotes?|quotations?|quote text|passage|sentence"),
    SOURCE("Source", "source|author|by|attribution|work|book|title"),
    LOGIN("Login", "(sis )?login( ?(id|name))?|user ?name|net ?id|user"),
    EMAIL("Email address", "(student )?e ?mail( ?address)?"),
    FULL_NAME("Full name", "student( ?name)?|(full ?|display ?)?name"),
    FIRST_NAME("First name", "(first|given) ?name|forename"),
    LAST_NAME("Last name", "(last|family) ?name|surname"),
    IGNORE("Not used", "(?!)");

    private static final Pattern REMARK = Pattern.compile("\\((?![0-9a-j]\\)).*| [-\u2013\u2014] .{4,}|\\p{M}");
    private static final Pattern GAPS = Pattern.compile("[^\\p{L}\\p{N}]+");

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // A Pattern is immutable.
    private final Pattern headings;

    Column(String title, String headings) {
        this.title = title;
        this.headings = Pattern.compile(headings);
    }

    public static Column labelled(String label) {
        return Arrays.stream(values())
                .filter(column -> column.label().equalsIgnoreCase(label.strip()))
                .findFirst()
                .orElseThrow(() -> new Refusal("%s is no kind of column. The kinds are %s."
                        .formatted(Text.quote(label), labels(List.of(values())))));
    }

    /** Its name in requests and on the command line. */
    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Its name on a page. */
    public String title() {
        return title;
    }

    static String labels(List<Column> columns) {
        return columns.stream().map(Column::label).collect(Collectors.joining(", "));
    }

    /** The first candidate that goes by this heading, whatever its letter case, accents, punctuation and remarks. */
    static Column headed(String heading, List<Column> candidates) {
        String plain = Normalizer.normalize(heading, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
        String words = GAPS.matcher(REMARK.matcher(plain).replaceAll(""))
                .replaceAll(" ")
                .strip();
        return candidates.stream()
                .filter(column -> column.headings.matcher(words).matches())
                .findFirst()
                .orElse(IGNORE);
    }
}
