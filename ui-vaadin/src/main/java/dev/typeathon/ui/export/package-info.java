/** The routes and the tab through which organisers take the log away. */
@NullMarked
package dev.typeathon.ui.export;

import org.jspecify.annotations.NullMarked;
