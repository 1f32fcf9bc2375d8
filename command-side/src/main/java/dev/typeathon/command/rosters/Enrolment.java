package dev.typeathon.command.rosters;

import dev.typeathon.command.players.Slip;
import java.util.List;

/**
 * What enrolling a roster did, in the roster's order.
 *
 * @param accounts every slip that it gave
 * @param renewed the names among those slips whose account was there already
 * @param existing the logins whose account was left as it is
 */
public record Enrolment(List<Slip> accounts, List<String> renewed, List<String> existing) {}
