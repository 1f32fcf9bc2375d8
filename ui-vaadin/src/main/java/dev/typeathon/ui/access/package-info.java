/** Who is asking, and what they may reach. Every route and view states its audience with {@code @OpenTo}. */
@NullMarked
package dev.typeathon.ui.access;

import org.jspecify.annotations.NullMarked;
