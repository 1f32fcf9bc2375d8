package dev.typeathon.infra.content;

import dev.typeathon.command.Commands;
import dev.typeathon.command.content.Library;
import dev.typeathon.command.content.PackStore;
import dev.typeathon.command.content.Publishing;
import dev.typeathon.infra.store.Store;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class ContentWiring {
    @Bean
    PackStore packStore(Store store) {
        return store.packs();
    }

    @Bean
    Library library(Store store, PackStore packs) {
        return new Library(store.log(), packs);
    }

    @Bean
    Publishing publishing(Commands commands, Library library) {
        return new Publishing(commands, library);
    }
}
