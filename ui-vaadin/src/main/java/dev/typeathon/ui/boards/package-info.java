/** The leaderboards: the page, its routes, and the hook through which each kind of game lists its boards. */
@NullMarked
package dev.typeathon.ui.boards;

import org.jspecify.annotations.NullMarked;
