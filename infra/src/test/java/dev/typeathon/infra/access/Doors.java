package dev.typeathon.infra.access;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.vaadin.flow.router.HasUrlParameter;
import com.vaadin.flow.router.Route;
import dev.typeathon.ui.access.Audience;
import dev.typeathon.ui.access.OpenTo;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.RequestMapping;

/** Every route and view of the program, with the audience that it states, if it states one. */
final class Doors {
    /** @param method an HTTP method, or {@code VIEW} */
    record Door(String method, String path, Audience audience) {}

    private Doors() {}

    static List<Door> all() {
        var doors = new ArrayList<Door>();
        for (JavaClass found : new ClassFileImporter().importPackages("dev.typeathon.ui", "dev.typeathon.infra")) {
            if (found.isAnnotatedWith(Route.class)) {
                doors.add(view(found.reflect()));
            } else if (found.isMetaAnnotatedWith(Controller.class)) {
                Stream.of(found.reflect().getDeclaredMethods())
                        .flatMap(Doors::routes)
                        .forEach(doors::add);
            }
        }
        // A player who has deleted their account can try nothing more.
        doors.sort(Comparator.comparing(door -> door.path().equals("/api/account")));
        return doors;
    }

    private static Door view(Class<?> view) {
        String path = view.getAnnotation(Route.class).value().replaceAll(":[^/]+", "x");
        boolean needsMore = HasUrlParameter.class.isAssignableFrom(view) && !path.equals("admin");
        return new Door("VIEW", needsMore ? path + "/x" : path, audience(view.getAnnotation(OpenTo.class)));
    }

    private static Stream<Door> routes(Method handler) {
        RequestMapping own = AnnotatedElementUtils.findMergedAnnotation(handler, RequestMapping.class);
        if (own == null) {
            return Stream.empty();
        }
        RequestMapping shared =
                AnnotatedElementUtils.findMergedAnnotation(handler.getDeclaringClass(), RequestMapping.class);
        OpenTo stated = handler.isAnnotationPresent(OpenTo.class)
                ? handler.getAnnotation(OpenTo.class)
                : handler.getDeclaringClass().getAnnotation(OpenTo.class);
        return (own.path().length == 0 ? Stream.of("") : Stream.of(own.path()))
                .map(path -> ((shared == null ? "" : shared.path()[0]) + path)
                        .replaceAll("\\{\\w+:(\\w+)\\|[^/]+}", "$1")
                        .replaceAll("\\{[^/]+}", "x"))
                .map(path -> new Door(own.method()[0].name(), path, audience(stated)));
    }

    private static Audience audience(OpenTo stated) {
        return stated == null ? null : stated.value();
    }
}
