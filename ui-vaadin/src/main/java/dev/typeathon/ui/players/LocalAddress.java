package dev.typeathon.ui.players;

import java.util.regex.Pattern;

/** Keeps a link to the login page from sending people on to another site. */
final class LocalAddress {
    private static final Pattern PATH = Pattern.compile("/(?![/\\\\])[^\\p{Cntrl}]*");

    private LocalAddress() {}

    static String orHome(String address) {
        return PATH.matcher(address).matches() ? address : "/";
    }
}
