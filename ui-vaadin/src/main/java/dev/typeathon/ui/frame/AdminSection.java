package dev.typeathon.ui.frame;

import com.vaadin.flow.component.Component;
import java.util.function.Supplier;

/** A feature's part of {@code /admin}. Declare one as a bean; sections with the same title share a tab. */
public interface AdminSection {
    /** The tab's label, which in lower case with hyphens is also its address: {@code /admin/fair-play}. */
    String title();

    /** Made afresh each time that the tab is opened. */
    Component content();

    static AdminSection of(String title, Supplier<Component> content) {
        return new AdminSection() {
            @Override
            public String title() {
                return title;
            }

            @Override
            public Component content() {
                return content.get();
            }
        };
    }
}
