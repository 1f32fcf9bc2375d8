package dev.typeathon.command.content.reading;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.typeathon.command.content.items.Text;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a column of a table can hold, and the headings by which it is known, from the plainest to the vaguest. */
public enum Column {
    QUESTION(
            "Question",
            "(quiz )?questions?( ?(text|title|stem))?|frage|pregunta|domanda|pergunta|vraag",
            "prompt|term|front",
            "q"),
    /** Its cells may be text, a letter or a number. */
    ANSWER(
            "Right answer",
            "(correct|right)( ?(answer|option|choice|response)s?( ?\\d)?)?|answer key|richtige antwort|bonne reponse|respuesta correcta",
            "answers?|antwort|reponse|respuesta|risposta|resposta|antwoord",
            "key|solution|definition|back"),
    ANSWER_TEXT("Right answer, always as text", "((correct|right) )?answer text"),
    ANSWER_NUMBER(
            "Right answer, always by number or letter",
            "(correct|right|answer)( (answer|option|choice))? (number|no|letter|position)s?"),
    CHOICE("Choice", "(answer )?(option|choice|alternative)s?( ?(\\d+|[a-j]))?|(answer|opt) ?(\\d+|[a-j])|[a-j]"),
    WRONG("Wrong choice", "(wrong|incorrect|false|distractor)s?( ?(answer|option|choice)s?)?( ?(\\d+|[a-j]))?"),
    MEDIA("Picture or sound", "(media|picture|image|photo|sound|audio)( ?(file|file ?name|link|url))?", "file"),
    WORD("Word", "words?", "codes?|terms?|vocabulary"),
    QUOTE("Quote", "text|quotes?|quotations?|quote text", "passage|sentence"),
    SOURCE("Source", "source|author|by|attribution|work|book|title"),
    LOGIN("Login", "(sis )?login( ?(id|name))?|user ?name|net ?id", "user"),
    EMAIL(
            "Email address",
            "(student |school |adresse (de )?)?(e ?mail|courriel)( ?add?resse?)?|(direccion de )?correo( electronico)?",
            "(preferred|primary) e ?mail"),
    FULL_NAME("Full name", "(student ?|pupil ?|full ?|display ?)name", "student|pupil|name|nombre"),
    FIRST_NAME("First name", "(first|given) ?names?|forename|vorname|prenom", "first"),
    LAST_NAME("Last name", "(last|family) ?name|surname|nachname|nom|apellidos?", "last"),
    IGNORE("Not used"),
    TYPE("Kind of question", "question ?type", "type"),
    STUDENT_ID(
            "Student number", "(student|pupil|sis user|org ?defined) ?(id|number|no)|id number", "id|github username"),
    CLASS("Class", "class|section|klasse|classe", "form|group|homeroom");

    /** In a heading, it says that the table's cells may begin with an apostrophe for that purpose. */
    public static final String VERBATIM_REMARK = " (a cell that begins with ' is read as it stands after it)";

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // The list and its patterns are immutable.
    private final List<Pattern> headings;

    Column(String title, String... headings) {
        this.title = title;
        this.headings = Stream.of(headings).map(Pattern::compile).toList();
    }

    public static Column labelled(String label) {
        Stream<Column> named =
                Stream.of(values()).filter(column -> column.label().equalsIgnoreCase(label.strip()));
        String fault = "%s is no kind of column. The kinds are " + labels(List.of(values()), ", ") + ".";
        return named.findFirst().orElseThrow(() -> Text.refusal(fault, label));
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

    static String labels(List<Column> columns, String between) {
        return columns.stream().map(Column::label).collect(Collectors.joining(between));
    }

    /** How vaguely these words name this column, from 0; -1 if they do not name it. */
    int vaguenessOf(String words) {
        Stream<Boolean> fits =
                headings.stream().map(heading -> heading.matcher(words).matches());
        return fits.toList().indexOf(true);
    }
}
