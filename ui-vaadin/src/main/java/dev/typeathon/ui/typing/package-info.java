/** The typing game's pages, routes, boards and part of a profile. The game itself runs in {@code js/typing}. */
@NullMarked
package dev.typeathon.ui.typing;

import org.jspecify.annotations.NullMarked;
