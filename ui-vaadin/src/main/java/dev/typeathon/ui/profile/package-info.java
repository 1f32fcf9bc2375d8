/** A player's profile: the page, its routes, and the hook through which each kind of game adds its part. */
@NullMarked
package dev.typeathon.ui.profile;

import org.jspecify.annotations.NullMarked;
