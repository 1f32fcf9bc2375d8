/** Lets an organiser build the read models again, and watch it happen. */
@NullMarked
package dev.typeathon.ui.rebuild;

import org.jspecify.annotations.NullMarked;
