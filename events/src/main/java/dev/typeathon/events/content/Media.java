package dev.typeathon.events.content;

import java.util.regex.Pattern;

/**
 * A picture or a sound. It is named by the SHA-256 of its bytes, so that no name gives an answer away.
 *
 * @param type such as {@code image/png} or {@code audio/wav}
 */
public record Media(String hash, String type) {
    public static final String ROUTE = "/media/";

    private static final Pattern ADDRESS = Pattern.compile(ROUTE + "[0-9a-f]{64}");

    /** Whether a choice is a picture, whose address stands in the place of its text. */
    public static boolean isAddress(String choice) {
        return ADDRESS.matcher(choice).matches();
    }

    /** @param address one that {@link #isAddress} accepts */
    public static String hashIn(String address) {
        return address.substring(ROUTE.length());
    }

    public String address() {
        return ROUTE + hash;
    }

    public boolean sound() {
        return type.startsWith("audio/");
    }
}
