/** Gradebooks: each pupil's marks, and how much and how well they type. */
@NullMarked
package dev.typeathon.query.classes;

import org.jspecify.annotations.NullMarked;
