package dev.typeathon.infra.content;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes any number of different questions in each format, for the benchmark. */
enum QuestionFormat {
    CARDS,
    CSV,
    XLSX,
    AIKEN,
    GIFT,
    OPEN_TRIVIA,
    ZIP;

    private static final String SHEET = "xmlns='http://schemas.openxmlformats.org/spreadsheetml/2006/main'";
    private static final String RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

    byte[] file(int questions) throws IOException {
        return switch (this) {
            case CARDS -> utf8(repeat(questions, "%s\t%s\n"));
            case CSV -> utf8("question,a,b,c,answer\n" + repeat(questions, "\"%s\",%s,zero,none,A\n"));
            case XLSX -> workbook(row("question", "answer", "wrong") + repeat(questions, row("%s", "%s", "zero")));
            case AIKEN -> utf8(repeat(questions, "%s\nA) %s\nB) zero\nC) none\nANSWER: A\n\n"));
            case GIFT -> utf8(repeat(questions, "%s {=%s#Right. ~zero ~none}\n\n"));
            case OPEN_TRIVIA ->
                utf8("{\"results\":["
                        + repeat(
                                        questions,
                                        "{\"question\":\"&quot;%s&quot;\",\"correct_answer\":\"%s\",\"incorrect_answers\":[\"zero\",\"none\"]},")
                                .replaceFirst(",$", "]}"));
            case ZIP ->
                zip(Map.of(
                        "questions.csv",
                        "question,answer,media\n" + repeat(questions, "\"%s\",%s,dot.svg\n"),
                        "dot.svg",
                        "<svg xmlns='http://www.w3.org/2000/svg'/>"));
        };
    }

    private static String repeat(int questions, String withQuestionAndAnswer) {
        return IntStream.range(100_000, 100_000 + questions)
                .mapToObj(number -> withQuestionAndAnswer.formatted(
                        "Which of these comes after the number " + number + ", as one counts upwards?", number + 1))
                .collect(Collectors.joining());
    }

    private static String row(String... cells) {
        return Stream.of(cells)
                .map(cell -> "<c t='inlineStr'><is><t>" + cell + "</t></is></c>")
                .collect(Collectors.joining("", "<row>", "</row>"));
    }

    /** The least that is a workbook, since the program carries no library that writes one. */
    private static byte[] workbook(String rows) throws IOException {
        String type = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
        return zip(Map.of(
                "[Content_Types].xml",
                "<Types><Override PartName='/xl/workbook.xml' ContentType='%1$ssheet.main+xml'/><Override PartName='/xl/styles.xml' ContentType='%1$sstyles+xml'/></Types>"
                        .formatted(type),
                "xl/styles.xml",
                "<styleSheet %s/>".formatted(SHEET),
                "xl/workbook.xml",
                "<workbook %s xmlns:r='%s'><sheets><sheet name='Quiz' sheetId='1' r:id='a'/></sheets></workbook>"
                        .formatted(SHEET, RELATIONS),
                "xl/_rels/workbook.xml.rels",
                "<Relationships><Relationship Id='a' Target='sheet.xml'/></Relationships>",
                "xl/sheet.xml",
                "<worksheet %s><sheetData>%s</sheetData></worksheet>".formatted(SHEET, rows)));
    }

    private static byte[] zip(Map<String, String> entries) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (var entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(utf8(entry.getValue()));
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
