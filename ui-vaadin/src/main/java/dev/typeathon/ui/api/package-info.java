/** What all routes share: problem details, and the limit on a request's size. */
@NullMarked
package dev.typeathon.ui.api;

import org.jspecify.annotations.NullMarked;
