package dev.typeathon.command.content.items;

import java.nio.charset.StandardCharsets;
import java.util.Map;

/** The pictures and sounds that a pack may hold. */
public final class MediaTypes {
    private static final Map<String, String> SIGNATURES = Map.of(
            "image/png", "\\x89PNG",
            "image/jpeg", "\\xff\\xd8\\xff",
            "image/gif", "GIF8[79]a",
            "image/webp", "RIFF....WEBP",
            "audio/wav", "RIFF....WAVE",
            "audio/mpeg", "ID3|\\xff[\\xe2\\xe3\\xf2\\xf3\\xfa\\xfb]",
            "audio/ogg", "OggS",
            "audio/flac", "fLaC",
            "audio/mp4", "....ftyp(M4A |mp42|isom)");

    private MediaTypes() {}

    /** The type is taken from the bytes; the name is only for messages. */
    public static String of(String name, byte[] bytes) {
        var opening = new String(bytes, 0, Math.min(bytes.length, 1_000), StandardCharsets.ISO_8859_1);
        for (var signature : SIGNATURES.entrySet()) {
            if (opening.matches("(?s)(" + signature.getValue() + ").*")) {
                return signature.getKey();
            }
        }
        if (!opening.matches("(?s)[\\s\\x00\\xbb-\\xff]*+<.*")) {
            throw Text.refusal(
                    "%s is not a picture (SVG, PNG, JPEG, GIF, WebP) or a sound (WAV, MP3, Ogg, FLAC, M4A).", name);
        }
        Svg.check(name, bytes);
        return "image/svg+xml";
    }
}
