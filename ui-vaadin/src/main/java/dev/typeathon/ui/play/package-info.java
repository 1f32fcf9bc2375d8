/** The typing game's pages. The game itself runs in the browser, in {@code js/typing}, and talks to the API. */
@NullMarked
package dev.typeathon.ui.play;

import org.jspecify.annotations.NullMarked;
