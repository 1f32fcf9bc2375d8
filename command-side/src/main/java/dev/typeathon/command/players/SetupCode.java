package dev.typeathon.command.players;

/** The secret in the link that makes the first organiser. Every node of an installation knows the same one. */
public interface SetupCode {
    String current();

    /** Makes the link useless. */
    void renew();
}
