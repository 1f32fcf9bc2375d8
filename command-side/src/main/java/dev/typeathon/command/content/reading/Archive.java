package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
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
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** A zip, read in memory. No entry is ever written to a disk, or read past the size that it declares. */
final class Archive implements Folder {
    private static final Pattern ESCAPES = Pattern.compile("^/|^[a-z]:|(^|/)\\.\\.(/|$)");
    private static final Pattern CLUTTER = Pattern.compile("(^|/)(\\.[^/]|__macosx/|~\\$|thumbs\\.db$|desktop\\.ini$)");
    private static final Pattern ASIDE = Pattern.compile("(readme|licen[cs]e|notice|credits).*|.*\\.(md|pdf|docx?)");

    private final ZipFile zip;
    private final Map<String, List<ZipArchiveEntry>> byFileName = new TreeMap<>();

    Archive(byte[] bytes) {
        try {
            zip = ZipFile.builder()
                    .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                    .get();
        } catch (IOException e) {
            throw damaged();
        }
        long unpacked = 0;
        int count = 0;
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            Limits.checkItems(++count);
            Limits.checkUnpacked(entry.getSize());
            unpacked += entry.getSize();
            Limits.checkUnpacked(unpacked);
            admit(entry);
        }
    }

    static boolean isZip(byte[] bytes) {
        return bytes.length > 3 && bytes[0] == 'P' && bytes[1] == 'K' && (bytes[2] == 3 || bytes[2] == 5);
    }

    boolean isWorkbook() {
        return byFileName.containsKey("[content_types].xml");
    }

    /** Proves every declared size, before the zip goes to a library that would trust it. */
    void verify() {
        Collections.list(zip.getEntries()).forEach(entry -> copy(entry, OutputStream.nullOutputStream()));
    }

    /** The one file that is no picture, sound or read-me; or, among several, the one that has this name. */
    byte[] document(String preferred) {
        if (byFileName.containsKey("content.xml") && byFileName.containsKey("mimetype")) {
            throw new Refusal("This is an OpenDocument file. Save it as CSV or xlsx.");
        }
        List<String> names = byFileName.keySet().stream()
                .filter(name ->
                        !MediaFile.isNamedLikeOne(name) && !ASIDE.matcher(name).matches())
                .toList();
        List<String> meant = names.size() == 1
                ? names
                : names.stream()
                        .filter(name -> name.startsWith(preferred + "."))
                        .toList();
        if (meant.size() != 1) {
            throw new Refusal("The zip should hold one file of %s, or one named like %s.csv, but holds %s."
                    .formatted(preferred, preferred, names.isEmpty() ? "none" : Text.quote(String.join(", ", names))));
        }
        return file(meant.get(0)).orElseThrow();
    }

    /** Finds a file in any folder and any letter case; its folder matters only where two share a name. */
    @Override
    public Optional<byte[]> file(String name) {
        String path = pathOf(name);
        List<ZipArchiveEntry> found = byFileName.getOrDefault(fileNameOf(path), List.of());
        if (found.size() > 1) {
            found = found.stream()
                    .filter(entry -> ("/" + pathOf(entry.getName())).endsWith("/" + path))
                    .toList();
            if (found.size() != 1) {
                throw new Refusal(
                        "The zip holds several files named %s. Give each its own name.".formatted(Text.quote(name)));
            }
        }
        return found.stream().findFirst().map(this::unpack);
    }

    private void admit(ZipArchiveEntry entry) {
        String path = pathOf(entry.getName());
        if (ESCAPES.matcher(path).find() || entry.isUnixSymlink()) {
            throw new Refusal("The zip's entry %s points outside the pack.".formatted(Text.quote(entry.getName())));
        }
        if (!zip.canReadEntryData(entry)) {
            throw new Refusal("The zip has a password, or an unusual compression. Make it again as a plain zip.");
        }
        if (!entry.isDirectory() && !CLUTTER.matcher(path).find()) {
            byFileName
                    .computeIfAbsent(fileNameOf(path), name -> new ArrayList<>())
                    .add(entry);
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
            var buffer = new byte[8192];
            long left = entry.getSize();
            for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                left -= read;
                if (left < 0) {
                    throw new Refusal(
                            Refusal.Kind.TOO_LARGE,
                            "The zip's entry %s unpacks to more than it declares."
                                    .formatted(Text.quote(entry.getName())));
                }
                out.write(buffer, 0, read);
            }
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw damaged();
            }
        } catch (IOException e) {
            throw damaged();
        }
    }

    private static String pathOf(String name) {
        return Text.tidy(name).replace('\\', '/').toLowerCase(Locale.ROOT);
    }

    private static String fileNameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private static Refusal damaged() {
        return new Refusal("The zip or workbook is damaged or cut short. Save it again.");
    }
}
