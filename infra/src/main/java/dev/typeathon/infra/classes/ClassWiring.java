package dev.typeathon.infra.classes;

import dev.typeathon.command.classes.Assignments;
import dev.typeathon.command.classes.ClassAdministration;
import dev.typeathon.command.classes.ClassEntry;
import dev.typeathon.command.classes.Classes;
import dev.typeathon.command.classes.Memberships;
import dev.typeathon.infra.store.Store;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** Classes' use cases and queries. */
@Configuration(proxyBeanMethods = false)
@Import({Assignments.class, ClassAdministration.class, ClassEntry.class})
class ClassWiring {
    @Bean
    Memberships memberships(Store store) {
        return new Memberships(store.classes());
    }

    @Bean
    Classes classes(Store store) {
        return new Classes(store.classes());
    }
}
