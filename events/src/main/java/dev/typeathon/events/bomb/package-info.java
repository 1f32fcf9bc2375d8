/** What happens in a bomb game, and to its saves. */
@NullMarked
package dev.typeathon.events.bomb;

import org.jspecify.annotations.NullMarked;
