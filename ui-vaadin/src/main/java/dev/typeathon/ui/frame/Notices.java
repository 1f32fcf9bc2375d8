package dev.typeathon.ui.frame;

import com.vaadin.flow.component.notification.Notification;
import com.vaadin.flow.component.notification.NotificationVariant;

/** Short messages over the page. A refusal that a view lets through becomes one. */
public final class Notices {
    private static final int SHOWN_MILLIS = 6_000;

    private Notices() {}

    public static void done(String message) {
        show(message);
    }

    public static void problem(String message) {
        show(message).addThemeVariants(NotificationVariant.LUMO_ERROR);
    }

    private static Notification show(String message) {
        return Notification.show(message, SHOWN_MILLIS, Notification.Position.BOTTOM_CENTER);
    }
}
