/** The bomb game's page, routes and replay, and its parts of the profile, the boards and the help. */
@NullMarked
package dev.typeathon.ui.bomb;

import org.jspecify.annotations.NullMarked;
