/** What teachers, organisers and the operator do for players' accounts. */
@NullMarked
package dev.typeathon.ui.care;

import org.jspecify.annotations.NullMarked;
