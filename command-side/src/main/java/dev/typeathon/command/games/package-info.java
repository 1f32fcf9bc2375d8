/** What the games share: numbered batches of keys, abandoning, and the audit of a stored game. */
@NullMarked
package dev.typeathon.command.games;

import org.jspecify.annotations.NullMarked;
