package dev.typeathon.infra.backup;

import dev.typeathon.events.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32;

/**
 * The end of a backup: a SHA-256 of every byte before it. It is a gzip member of a fixed length, so that it can be found
 * without unpacking anything, and the whole stays a file that {@code gunzip} reads.
 */
final class Seal {
    private static final byte[] GZIP_HEADER = {0x1f, (byte) 0x8b, 8, 0, 0, 0, 0, 0, 0, (byte) 0xff};
    private static final byte LAST_BLOCK_UNCOMPRESSED = 1;
    private static final int LENGTH = of(Sha256.digest()).length;

    private Seal() {}

    static byte[] of(MessageDigest before) {
        byte[] line = "{\"sha256\":\"%s\"}\n"
                .formatted(HexFormat.of().formatHex(before.digest()))
                .getBytes(StandardCharsets.US_ASCII);
        var check = new CRC32();
        check.update(line);
        return ByteBuffer.allocate(GZIP_HEADER.length + 5 + line.length + 8)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(GZIP_HEADER)
                .put(LAST_BLOCK_UNCOMPRESSED)
                .putShort((short) line.length)
                .putShort((short) ~line.length)
                .put(line)
                .putInt((int) check.getValue())
                .putInt(line.length)
                .array();
    }

    static boolean isIntact(Path file) throws IOException {
        MessageDigest digest = Sha256.digest();
        try (InputStream in = Files.newInputStream(file)) {
            for (long left = Files.size(file) - LENGTH; left > 0; ) {
                byte[] part = in.readNBytes((int) Math.min(left, 1 << 16));
                if (part.length == 0) {
                    return false;
                }
                digest.update(part);
                left -= part.length;
            }
            return Arrays.equals(in.readNBytes(LENGTH), of(digest));
        }
    }
}
