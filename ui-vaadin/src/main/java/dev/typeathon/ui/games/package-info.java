/** What all kinds of game share: the routes that take keys and show a game, the page of its replay, and who may see it. */
@NullMarked
package dev.typeathon.ui.games;

import org.jspecify.annotations.NullMarked;
