/** The published language: what can happen in Type-A-Thon, under which names it is stored, and how it is read back. */
@NullMarked
package dev.typeathon.events;

import org.jspecify.annotations.NullMarked;
