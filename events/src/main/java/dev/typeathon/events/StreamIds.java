package dev.typeathon.events;

import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.regex.Pattern;

/** Stream ids are a prefix, a hyphen and 60 bits in base 32. They are short because every stored key repeats one. */
public final class StreamIds {
    public static final String PLAYER = "p";
    public static final String GUEST = "g";
    public static final String ERASURE = "e";
    public static final String PACK = "k";
    public static final String PRACTICE = "w";
    public static final String CONTEST = "c";
    public static final String TOURNAMENT = "o";
    public static final String CLASS = "l";
    public static final String REVIEW = "r";
    public static final String SAVES = "s";
    public static final String LADDER = "u";
    public static final String PRIVACY = "h";

    private static final String DIGITS = "0123456789abcdefghjkmnpqrstvwxyz";
    private static final int LENGTH = 12;
    private static final Pattern SHAPE = Pattern.compile("[a-z]-[0-9a-z-]{1,40}");
    private static final SecureRandom RANDOM = new SecureRandom();

    private StreamIds() {}

    public static String random(String prefix) {
        return spell(prefix, RANDOM.nextLong());
    }

    /** The same id for the same parts, so that creating the stream can succeed only once. */
    public static String derived(String prefix, String... parts) {
        return spell(
                prefix, ByteBuffer.wrap(Sha256.of(String.join("\n", parts))).getLong());
    }

    /** The prefix, or nothing if this is not the shape of an id. */
    public static String prefixOf(String id) {
        return SHAPE.matcher(id).matches() ? id.substring(0, 1) : "";
    }

    private static String spell(String prefix, long bits) {
        var id = new StringBuilder(prefix).append('-');
        for (int digit = 0; digit < LENGTH; digit++) {
            id.append(DIGITS.charAt((int) (bits >>> (5 * digit)) & 31));
        }
        return id.toString();
    }
}
