package dev.typeathon.command.players;

/** A salted, deliberately slow hash. */
public interface PasswordHasher {
    /** For a password that a person chose. It reads at most 72 bytes. */
    String hash(String password);

    /** For a random password, which needs little stretching. */
    String hashQuickly(String password);

    /** Takes a hash of either kind. */
    boolean matches(String password, String hash);
}
