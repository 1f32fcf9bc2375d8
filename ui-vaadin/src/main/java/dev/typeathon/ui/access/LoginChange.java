package dev.typeathon.ui.access;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.StreamIds;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Why a browser's cookies no longer name whom a page was made for. {@code js/account/login-change.js} has the words. */
enum LoginChange {
    /** By logging out, a new password, erasure or time. Someone else may have logged in since. */
    ENDED,
    SUSPENDED,
    /** A visitor's page, in a browser that has since logged in or lost its cookies. */
    REPLACED;

    /** On every reply to such a page. */
    static final String HEADER = "Typeathon-Login";

    /** @param person the id of the player or guest for whom the page was made */
    static Optional<LoginChange> since(String person, Caller caller) {
        if (caller.is(person)) {
            return Optional.empty();
        }
        if (StreamIds.prefixOf(person).equals(StreamIds.PLAYER)) {
            return Optional.of(caller.loginChange().filter(SUSPENDED::equals).orElse(ENDED));
        }
        // Tabs that open at the same moment are each made a guest, and go on as the last of them.
        return caller.canPlay() && caller.account().isEmpty() ? Optional.empty() : Optional.of(REPLACED);
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    Refusal refusal() {
        return new Refusal(
                Refusal.Kind.UNAUTHENTICATED,
                "This page was opened under another login. Load it again.",
                Map.of("login", label()));
    }
}
