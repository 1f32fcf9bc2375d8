/** Scripts, styles, fonts and pictures: their addresses, how long a browser keeps them, and sending them from memory. */
@NullMarked
package dev.typeathon.ui.assets;

import org.jspecify.annotations.NullMarked;
