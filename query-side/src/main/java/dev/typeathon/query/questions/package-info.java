/** How each question of a pack has fared in play: how often it was asked, and what was answered. */
@NullMarked
package dev.typeathon.query.questions;

import org.jspecify.annotations.NullMarked;
