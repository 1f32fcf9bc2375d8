package dev.typeathon.ui.frame;

import com.vaadin.flow.component.Component;
import java.util.List;
import java.util.function.Supplier;

/**
 * A feature's part of {@code /admin}. Declare one as a bean, which {@code @Order} places; sections with the same title
 * share a tab.
 */
public interface AdminSection {
    /**
     * Something that an organiser comes to do. It leads to its section's tab, so that should begin with its form.
     *
     * @param label such as "Hold a contest"
     * @param waiting whether something there waits for an organiser, which makes it stand out
     */
    record Task(String label, String advice, boolean waiting) {
        public Task(String label, String advice) {
            this(label, advice, false);
        }
    }

    /** The tab's label, which in lower case with hyphens is also its address: {@code /admin/fair-play}. */
    String title();

    /** Made afresh each time that the tab is opened. */
    Component content();

    /** What the first page of {@code /admin} offers for this section. Asked each time that it is opened. */
    default List<Task> tasks() {
        return List.of();
    }

    /** Sentences about what is wrong now, which the first page shows above all else. */
    default List<String> warnings() {
        return List.of();
    }

    static AdminSection of(String title, Supplier<Component> content) {
        return of(title, List.of(), content);
    }

    static AdminSection of(String title, List<Task> tasks, Supplier<Component> content) {
        return new AdminSection() {
            @Override
            public String title() {
                return title;
            }

            @Override
            public Component content() {
                return content.get();
            }

            @Override
            public List<Task> tasks() {
                return tasks;
            }
        };
    }
}
