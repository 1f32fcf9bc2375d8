package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Text;
import dev.typeathon.events.Sha256;
import dev.typeathon.events.content.Media;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Map;
import java.util.regex.Pattern;

/** A picture or a sound, with its bytes. */
public final class MediaFile {
    private static final Pattern NAME = Pattern.compile(
            "(?!" + Cells.VERBATIM + ").+\\.(svg|png|jpe?g|gif|webp|bmp|tiff?|heic|wav|mp3|ogg|oga|opus|m4a|flac)",
            Pattern.CASE_INSENSITIVE);
    private static final int SIGNATURE_BYTES = 12;
    private static final Map<String, Pattern> SIGNATURES = Map.of(
            "image/png", signature("\\x89PNG"),
            "image/jpeg", signature("\\xff\\xd8\\xff"),
            "image/gif", signature("GIF8[79]a"),
            "image/webp", signature("RIFF....WEBP"),
            "audio/wav", signature("RIFF....WAVE"),
            "audio/mpeg", signature("ID3|\\xff[\\xe2\\xe3\\xf2\\xf3\\xfa\\xfb]"),
            "audio/ogg", signature("OggS"),
            "audio/flac", signature("fLaC"),
            "audio/mp4", signature("....ftyp(M4A |mp42|isom)"));

    private final Media media;
    private final byte[] bytes;

    public MediaFile(Media media, byte[] bytes) {
        this.media = media;
        this.bytes = bytes;
    }

    /** Its type is taken from its bytes; the name is only for messages. */
    public static MediaFile of(String name, byte[] bytes) {
        String hash = HexFormat.of().formatHex(Sha256.digest().digest(bytes));
        return new MediaFile(new Media(hash, typeOf(name, bytes)), bytes);
    }

    static boolean isNamedLikeOne(String name) {
        return NAME.matcher(name).matches();
    }

    public Media media() {
        return media;
    }

    public byte[] bytes() {
        return bytes;
    }

    private static String typeOf(String name, byte[] bytes) {
        var opening = new String(bytes, 0, Math.min(bytes.length, SIGNATURE_BYTES), StandardCharsets.ISO_8859_1);
        for (var signature : SIGNATURES.entrySet()) {
            if (signature.getValue().matcher(opening).lookingAt()) {
                return signature.getKey();
            }
        }
        if (!new String(bytes, StandardCharsets.ISO_8859_1).matches("(?s)[\\s\\x00\\xbb-\\xff]*+<.*")) {
            throw new Refusal("%s is not a picture (SVG, PNG, JPEG, GIF, WebP) or a sound (WAV, MP3, Ogg, FLAC, M4A)."
                    .formatted(Text.quote(name)));
        }
        Svg.check(name, bytes);
        return "image/svg+xml";
    }

    private static Pattern signature(String opening) {
        return Pattern.compile(opening, Pattern.DOTALL);
    }
}
