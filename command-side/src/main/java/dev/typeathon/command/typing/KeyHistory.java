package dev.typeathon.command.typing;

import dev.typeathon.events.typing.KeyForm;
import java.util.Map;

/** What the read side knows of a player's keys. Only a drill of their weakest asks. */
public interface KeyHistory {

    /** By key, and by pair of letters. */
    Map<String, KeyForm> of(String player);
}
