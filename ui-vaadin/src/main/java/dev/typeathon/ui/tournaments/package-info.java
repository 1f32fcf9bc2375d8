/** A tournament's pages and routes. */
@NullMarked
package dev.typeathon.ui.tournaments;

import org.jspecify.annotations.NullMarked;
