/** The typing game's part of the API. */
@NullMarked
package dev.typeathon.ui.typing;

import org.jspecify.annotations.NullMarked;
