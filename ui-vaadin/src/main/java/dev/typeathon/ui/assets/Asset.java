package dev.typeathon.ui.assets;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.DigestUtils;
import org.springframework.util.StringUtils;
import org.springframework.util.function.SingletonSupplier;

/** One static file in memory. It is compressed once, when it is first asked for. */
final class Asset {
    private static final String SCRIPT = "text/javascript;charset=UTF-8";
    private static final String FONT = "font/woff2";
    private static final Map<String, String> TYPES = Map.of(
            "js", SCRIPT,
            "css", "text/css;charset=UTF-8",
            "txt", "text/plain;charset=UTF-8",
            "svg", "image/svg+xml",
            "woff2", FONT);
    private static final Pattern GZIP = accepting("gzip");
    private static final Pattern BROTLI = accepting("br");

    /** @param encoding none for the file as it is */
    @SuppressWarnings("ArrayRecordComponent") // It is only ever written out.
    record Body(byte[] bytes, @Nullable String encoding) {}

    private final String type;
    private final byte[] plain;
    private final byte @Nullable [] brotli;
    private final SingletonSupplier<byte[]> gzip = SingletonSupplier.of(this::compress);
    private final SingletonSupplier<String> digest = SingletonSupplier.of(this::computeDigest);

    /** @param brotli the same file as its maker compressed it, since Java cannot */
    Asset(String name, byte[] plain, byte @Nullable [] brotli) {
        this.type = TYPES.getOrDefault(StringUtils.getFilenameExtension(name), "application/octet-stream");
        this.plain = plain;
        this.brotli = brotli;
    }

    String type() {
        return type;
    }

    boolean isScript() {
        return type.equals(SCRIPT);
    }

    String digest() {
        return digest.obtain();
    }

    /** The smallest form that a client with this {@code Accept-Encoding} can read. */
    Body bodyFor(String accepted) {
        if (brotli != null && BROTLI.matcher(accepted).find()) {
            return new Body(brotli, "br");
        }
        if (!type.equals(FONT) && GZIP.matcher(accepted).find()) {
            return new Body(gzip.obtain(), "gzip");
        }
        return new Body(plain, null);
    }

    /** A weight of 0 refuses the encoding that it names. */
    private static Pattern accepting(String encoding) {
        return Pattern.compile("\\b" + encoding + "\\b(?!\\s*;\\s*q=0(?!\\.\\d*[1-9]))");
    }

    private String computeDigest() {
        return DigestUtils.md5DigestAsHex(plain);
    }

    private byte[] compress() {
        var compressed = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(compressed)) {
            out.write(plain);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return compressed.toByteArray();
    }
}
