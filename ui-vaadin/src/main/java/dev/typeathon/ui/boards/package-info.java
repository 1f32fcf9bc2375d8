/** The leaderboards: the page, its routes, and the description that a game gives of each of its boards. */
@NullMarked
package dev.typeathon.ui.boards;

import org.jspecify.annotations.NullMarked;
