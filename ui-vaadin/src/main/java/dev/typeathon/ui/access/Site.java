package dev.typeathon.ui.access;

import java.util.function.Supplier;

/** How the operator has set the site up. */
public final class Site {
    private final Supplier<String> url;
    private final boolean membersOnly;

    /** @param url asked late, since the port may be chosen only when the server listens */
    public Site(Supplier<String> url, boolean membersOnly) {
        this.url = url;
        this.membersOnly = membersOnly;
    }

    /** The address that players are given, without a closing slash. */
    public String url() {
        return url.get();
    }

    /** Whether registration is closed, and everything is behind the login. */
    public boolean membersOnly() {
        return membersOnly;
    }
}
