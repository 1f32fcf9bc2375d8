package dev.typeathon.command.content.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/** A zip, read in memory. No entry is ever written to a disk, or read past the size that it declares. */
final class Archive implements Folder {
    private static final Pattern ESCAPES = Pattern.compile("^/|^[a-z]:|(^|/)\\.\\.(/|$)");
    private static final Pattern CLUTTER = Pattern.compile("(^|/)(\\.[^/]|__macosx/|~\\$|thumbs\\.db$|desktop\\.ini$)");
    private static final Pattern ASIDE = Pattern.compile("(readme|licen[cs]e|notice|credits).*|.*\\.(md|pdf|docx?)");
    private static final String DAMAGED = "The zip or workbook is damaged or cut short. Save it again.";

    private final ZipFile zip;
    private final Map<String, List<ZipArchiveEntry>> byFileName = new TreeMap<>();

    Archive(byte[] bytes) {
        try {
            zip = ZipFile.builder().setByteArray(bytes).get();
        } catch (IOException e) {
            throw new Refusal(DAMAGED);
        }
        List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
        Limits.checkItems(entries.size());
        entries.forEach(this::admit);
        Limits.checkUnpacked(entries.stream().map(ZipArchiveEntry::getSize).reduce(0L, Long::sum));
        OtherForms.refuse("\0" + String.join("\0", byFileName.keySet()) + "\0");
    }

    static boolean isZip(byte[] bytes) {
        return bytes.length > 3 && bytes[0] == 'P' && bytes[1] == 'K' && (bytes[2] == 3 || bytes[2] == 5);
    }

    boolean isWorkbook() {
        return byFileName.containsKey("[content_types].xml");
    }

    /** A copy with its XML rewritten. It proves every declared size, for a library that would trust them. */
    byte[] rewritten(UnaryOperator<String> change) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ZipArchiveOutputStream(bytes)) {
            out.setLevel(Deflater.BEST_SPEED);
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                out.putArchiveEntry(new ZipArchiveEntry(entry.getName()));
                if (entry.getName().endsWith(".xml") && entry.getSize() <= Limits.MOST_BYTES) {
                    out.write(change.apply(new String(unpack(entry), UTF_8)).getBytes(UTF_8));
                } else {
                    copy(entry, out);
                }
                out.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    /** The one file that is no picture, sound or read-me; or, among several, the one that has this name. */
    byte[] document(String preferred) {
        var names = new ArrayList<>(byFileName.keySet());
        names.removeIf(Attachments.IS_MEDIA_NAME.or(ASIDE.asMatchPredicate()));
        var meant = new ArrayList<>(names);
        meant.removeIf(name -> names.size() > 1 && !name.startsWith(preferred + "."));
        if (meant.size() != 1) {
            String wanted = "The zip should hold one file of %1$s, or one named like %1$s.csv".formatted(preferred);
            throw Text.refusal(wanted + ", but holds " + (names.isEmpty() ? "none." : "%s."), String.join(", ", names));
        }
        return file(meant.get(0)).orElseThrow();
    }

    /** Finds a file in any folder and any letter case; its folder matters only where two share a name. */
    @Override
    public Optional<byte[]> file(String name) {
        var found = new ArrayList<>(byFileName.getOrDefault(fileNameOf(name), List.of()));
        if (found.size() > 1) {
            found.removeIf(entry -> !("/" + pathOf(entry.getName())).endsWith("/" + pathOf(name)));
            if (found.size() != 1) {
                throw Text.refusal("The zip holds several files named %s. Give each its own name.", name);
            }
        }
        return found.stream().findFirst().map(this::unpack);
    }

    private void admit(ZipArchiveEntry entry) {
        Limits.checkUnpacked(entry.getSize());
        String path = pathOf(entry.getName());
        if (ESCAPES.matcher(path).find() || entry.isUnixSymlink()) {
            throw Text.refusal("The zip's entry %s points outside the pack.", entry.getName());
        }
        if (!zip.canReadEntryData(entry)) {
            throw new Refusal("The zip has a password, or an unusual compression. Make it again as a plain zip.");
        }
        if (!entry.isDirectory() && !CLUTTER.matcher(path).find()) {
            List<ZipArchiveEntry> namesakes = byFileName.computeIfAbsent(fileNameOf(path), name -> new ArrayList<>());
            namesakes.add(entry);
        }
    }

    private byte[] unpack(ZipArchiveEntry entry) {
        Limits.checkBytes(Text.quote(entry.getName()), entry.getSize());
        var bytes = new ByteArrayOutputStream((int) entry.getSize());
        copy(entry, bytes);
        return bytes.toByteArray();
    }

    private void copy(ZipArchiveEntry entry, OutputStream out) {
        try (var in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            IOUtils.copyLarge(in, out, 0, entry.getSize());
            if (in.read() >= 0) {
                throw Limits.tooLarge(Text.message("The entry %s unpacks to more than it declares.", entry.getName()));
            }
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new Refusal(DAMAGED);
            }
        } catch (IOException e) {
            throw new Refusal(DAMAGED);
        }
    }

    private static String pathOf(String name) {
        return Text.tidy(name).replace('\\', '/').toLowerCase(Locale.ROOT);
    }

    private static String fileNameOf(String name) {
        return pathOf(name).replaceFirst("^.*/", "");
    }
}
