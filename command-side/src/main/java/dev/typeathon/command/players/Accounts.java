package dev.typeathon.command.players;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.StreamIds;
import java.util.Optional;

/** Accounts and their secrets, which stay out of the log. An account follows its player's events as they commit. */
public interface Accounts {
    Optional<Account> withId(String id);

    /** The account with this name, in any letter case. */
    Optional<Account> named(String name);

    /** The account that has claimed this guest's games. */
    Optional<Account> withGuest(String guest);

    /** The account to which a token with this hash was given. */
    Optional<Account> withToken(String tokenHash);

    /** A player's full name, if a roster gave one. It is for that player and for organisers. */
    default Optional<String> fullNameOf(String player) {
        return withId(player).map(Account::fullName).filter(name -> !name.isEmpty());
    }

    /** Whether an event's author is the operator, or a player who is now an organiser. */
    default boolean isOrganiser(String author) {
        return StreamIds.prefixOf(author).isEmpty()
                || withId(author).filter(Account::organiser).isPresent();
    }

    /** @throws Refusal if nobody has this name */
    default Account requireNamed(String name) {
        return named(name).orElseThrow(() -> Refusal.unknown("There is no player named \"%s\".".formatted(name)));
    }

    /** @throws Refusal if nobody has this name */
    default String idOf(String name) {
        return requireNamed(name).id();
    }

    boolean anyOrganiser();

    /** Refuses if the account's password is no longer the one that it had when it was read and checked. */
    void addToken(Account account, String tokenHash);

    /** Refuses the command that is being handled if, when it commits, this is not the player's password. */
    void requirePasswordWithCommand(String player, String passwordHash);

    /** Sets a password, and ends the player's tokens, in the transaction of the command that is being handled. */
    void setPasswordWithCommand(String player, String passwordHash);

    /** Keeps a student's full name, outside the log, in the transaction of the command that is being handled. */
    void setFullNameWithCommand(String player, String fullName);
}
