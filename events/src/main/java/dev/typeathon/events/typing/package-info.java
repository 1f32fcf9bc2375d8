/** What happens in a typing game. */
@NullMarked
package dev.typeathon.events.typing;

import org.jspecify.annotations.NullMarked;
