/** The one place in this module that names every game. */
@NullMarked
package dev.typeathon.ui.registry;

import org.jspecify.annotations.NullMarked;
