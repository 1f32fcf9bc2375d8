/** What every page has: the navigation, the theme, notices, and the pages that features add sections to. */
@NullMarked
package dev.typeathon.ui.frame;

import org.jspecify.annotations.NullMarked;
