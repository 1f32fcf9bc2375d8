/** Accounts: names, registration and what organisers do to them. */
@NullMarked
package dev.typeathon.command.players;

import org.jspecify.annotations.NullMarked;
