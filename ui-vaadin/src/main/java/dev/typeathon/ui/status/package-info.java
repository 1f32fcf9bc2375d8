/** How the server is doing, at a glance. */
@NullMarked
package dev.typeathon.ui.status;

import org.jspecify.annotations.NullMarked;
