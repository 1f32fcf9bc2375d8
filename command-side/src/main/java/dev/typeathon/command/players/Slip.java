package dev.typeathon.command.players;

/** A one-time password, as it is handed to its player. */
public record Slip(String name, String fullName, String password) {

    /** Without the secret. */
    @Override
    public String toString() {
        return "Slip of " + name;
    }
}
