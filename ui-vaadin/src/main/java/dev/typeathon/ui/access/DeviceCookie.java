package dev.typeathon.ui.access;

import dev.typeathon.command.players.Account;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.web.util.WebUtils;

/**
 * Proves that a browser has logged in to an account before, which earns it password tries of its own. It outlives logging
 * out, opens nothing, and names nobody: it holds a random id, and a signature of that id for each account.
 */
final class DeviceCookie {
    static final String NAME = "typeathon-device";
    static final int MOST_ACCOUNTS = 50;
    private static final int PART_LENGTH = 12;
    private static final Pattern SHAPE =
            Pattern.compile("[0-9a-f]{%1$d}(\\.[0-9a-f]{%1$d}){1,%2$d}".formatted(PART_LENGTH, MOST_ACCOUNTS));
    private static final Duration LASTS = Duration.ofDays(365);

    private final Secrets secrets;

    DeviceCookie(Secrets secrets) {
        this.secrets = secrets;
    }

    /** The browser's id, if it has logged in to this account. */
    Optional<String> knownTo(Account account, HttpServletRequest request) {
        List<String> parts = partsIn(request);
        return parts.stream().findFirst().filter(id -> {
            String proof = proof(id, account);
            return parts.stream().skip(1).anyMatch(part -> Secrets.same(proof, part));
        });
    }

    /** When it is full, the account that has not logged in for longest makes room. */
    void add(Account account, HttpServletRequest request, HttpServletResponse response) {
        List<String> parts = partsIn(request);
        String id = parts.isEmpty() ? Secrets.random().substring(0, PART_LENGTH) : parts.get(0);
        String proofs = Stream.concat(
                        Stream.of(proof(id, account)), parts.stream().skip(1))
                .distinct()
                .limit(MOST_ACCOUNTS)
                .collect(Collectors.joining("."));
        Cookie cookie = Cookies.cookie(NAME, id + "." + proofs, request);
        cookie.setMaxAge((int) LASTS.toSeconds());
        response.addCookie(cookie);
    }

    private String proof(String id, Account account) {
        return secrets.sign("device " + id + " " + account.id()).substring(0, PART_LENGTH);
    }

    private static List<String> partsIn(HttpServletRequest request) {
        Cookie cookie = WebUtils.getCookie(request, NAME);
        return cookie != null && SHAPE.matcher(cookie.getValue()).matches()
                ? List.of(cookie.getValue().split("\\."))
                : List.of();
    }
}
