/** Packs over HTTP and on the organisers' page, and the media that questions show. */
@NullMarked
package dev.typeathon.ui.content;

import org.jspecify.annotations.NullMarked;
