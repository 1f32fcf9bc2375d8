/** Packs of questions, words, quotes and codes, and the values that they hold. */
@NullMarked
package dev.typeathon.events.content;

import org.jspecify.annotations.NullMarked;
