package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Bytes as text, and text without what nobody can see or type. */
final class Text {
    private static final Charset WINDOWS = Charset.forName("windows-1252");
    private static final char UNDECODED = '\ufffd';
    private static final int SAMPLE = 2_000;
    private static final int LONGEST_QUOTED = 60;
    private static final Pattern UNSEEN = Pattern.compile(
            "\\e\\[[0-9;]*+m|[\\p{Cc}\\p{Cs}\\u00ad\\u200b\\u200e\\u200f\\u202a-\\u202e\\u2060\\ufeff&&[^\\s]]");
    /** One sign over and over is a rule or a gap to fill in, not a word. */
    private static final Pattern FOREIGN_WORD = Pattern.compile("(?<!\\P{ASCII})(?!(.)\\1{3})\\P{ASCII}{4,}+");

    private static final int FEWEST_FOREIGN = 10;
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
    private static final Pattern FENCE = Pattern.compile("\\A```\\w*+(\\n.*\\n)```\\s*+\\z", Pattern.DOTALL);

    private Text() {}

    /** The text with plain line feeds, and without the fence that a copy from a chat window has around it. */
    static String decode(byte[] bytes) {
        Charset charset = charsetOf(bytes);
        String text = new String(bytes, charset)
                .replace("\ufeff", "")
                .replace("\r\n", "\n")
                .replace('\r', '\n');
        if (isBinary(text)) {
            throw new Refusal("This is not text, an xlsx workbook or a zip. Save it as CSV or xlsx.");
        }
        if (charset.equals(WINDOWS)) {
            refuseBrokenUtf8(new String(bytes, StandardCharsets.UTF_8));
            refuseOtherScripts(text);
        }
        Matcher fenced = FENCE.matcher(text);
        return fenced.matches() ? fenced.group(1) : text;
    }

    static Charset charsetOf(byte[] bytes) {
        if (bytes.length >= 2 && (bytes[0] & bytes[1] & 0xfe) == 0xfe) {
            return StandardCharsets.UTF_16;
        }
        if (bytes.length >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
            return bytes[0] == 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
        }
        return utf8(bytes).isPresent() ? StandardCharsets.UTF_8 : WINDOWS;
    }

    static Optional<String> utf8(byte[] bytes) {
        try {
            return Optional.of(StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString());
        } catch (CharacterCodingException e) {
            return Optional.empty();
        }
    }

    /** One line in NFC, with single spaces. */
    static String tidy(String text) {
        if (isPlainAscii(text)) {
            return text.strip();
        }
        String spaced = SPACES.matcher(UNSEEN.matcher(text).replaceAll("")).replaceAll(" ");
        return Normalizer.normalize(spaced.strip(), Normalizer.Form.NFC);
    }

    /** Enough of a text to find it by, for a message. */
    static String quote(String text) {
        String tidy = tidy(text);
        boolean fits = tidy.codePointCount(0, tidy.length()) <= LONGEST_QUOTED;
        return '"' + (fits ? tidy : tidy.substring(0, tidy.offsetByCodePoints(0, LONGEST_QUOTED)) + "...") + '"';
    }

    /** Most cells are, and sparing them the patterns is most of the speed of reading. */
    private static boolean isPlainAscii(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (text.charAt(index) < ' ' || text.charAt(index) > '~') {
                return false;
            }
        }
        return !text.contains("  ");
    }

    /** Read as Windows-1252 because of one stray byte, a file in UTF-8 would have every accent garbled. */
    private static void refuseBrokenUtf8(String text) {
        long broken = text.chars().filter(c -> c == UNDECODED).count();
        long sound =
                text.chars().filter(c -> c > Byte.MAX_VALUE && c != UNDECODED).count();
        if (sound > broken) {
            long line = text.substring(0, text.indexOf(UNDECODED) + 1).lines().count();
            throw new Refusal(
                    "The file is in UTF-8, but line %s has a character that is not. Type it again, and save as UTF-8."
                            .formatted(line));
        }
    }

    /** Western languages have an accent here and there. Cyrillic, Greek or Chinese, misread, is nothing but accents. */
    private static void refuseOtherScripts(String text) {
        long beyondAscii = text.chars().filter(c -> c > Byte.MAX_VALUE).count();
        long inWords = FOREIGN_WORD
                .matcher(text)
                .results()
                .mapToLong(word -> word.end() - word.start())
                .sum();
        if (inWords >= FEWEST_FOREIGN && inWords > beyondAscii / 2) {
            throw new Refusal(
                    "The file is in an older encoding of a script other than Latin. Save it as UTF-8, or as xlsx.");
        }
    }

    private static boolean isBinary(String text) {
        long controls = text.chars()
                .limit(SAMPLE)
                .filter(c -> c < ' ' && !Character.isWhitespace(c))
                .count();
        return text.startsWith("%PDF-")
                || text.startsWith("{\\rtf")
                || controls > 2 + Math.min(SAMPLE, text.length()) / 25;
    }
}
