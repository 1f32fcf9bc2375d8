package dev.typeathon.command.players;

import dev.typeathon.command.Actor;
import dev.typeathon.events.players.Preferences;
import java.util.Set;

/**
 * What sign-in needs to know of a player. It is read from SQL, so that it works while the read models are down.
 *
 * @param fullName from a roster, for organisers and some teachers; or empty
 * @param passwordHash empty for someone who joined a contest with a nickname alone
 */
public record Account(
        String id,
        String name,
        String fullName,
        String passwordHash,
        boolean organiser,
        boolean suspended,
        Set<String> guests,
        boolean teacher,
        Preferences preferences) {

    /** The account of someone who is no teacher, and has changed no setting. */
    public Account(
            String id,
            String name,
            String fullName,
            String passwordHash,
            boolean organiser,
            boolean suspended,
            Set<String> guests) {
        this(id, name, fullName, passwordHash, organiser, suspended, guests, false, Preferences.DEFAULT);
    }

    public Account withPasswordHash(String hash) {
        return new Account(id, name, fullName, hash, organiser, suspended, guests, teacher, preferences);
    }

    public boolean hasPassword() {
        return !passwordHash.isEmpty();
    }

    /** Whether its password was handed out by an organiser, and serves only to choose another. */
    public boolean hasOneTimePassword() {
        return passwordHash.startsWith(PasswordPolicy.ONE_TIME);
    }

    /** Whether its password is a one-time one that a teacher handed out. */
    public boolean hasTeachersSlip() {
        return passwordHash.startsWith(PasswordPolicy.FROM_TEACHER);
    }

    /** Whether it is a teacher's or an organiser's. */
    public boolean isStaff() {
        return teacher || organiser;
    }

    public Actor actor() {
        return new Actor(id, guests);
    }

    @Override
    public String toString() {
        return id;
    }
}
