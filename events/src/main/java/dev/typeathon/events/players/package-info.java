/** What happens to an account. */
@NullMarked
package dev.typeathon.events.players;

import org.jspecify.annotations.NullMarked;
