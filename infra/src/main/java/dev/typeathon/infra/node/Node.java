package dev.typeathon.infra.node;

import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import dev.typeathon.infra.stream.KafkaSettings;
import dev.typeathon.ui.access.Secrets;
import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.web.context.WebServerApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;

/** A running server. */
public final class Node implements AutoCloseable {
    private final ConfigurableApplicationContext context;
    private final List<String> urls;

    private Node(ConfigurableApplicationContext context, Settings settings) {
        this.context = context;
        int port = ((WebServerApplicationContext) context).getWebServer().getPort();
        urls = Addresses.of(settings.host()).stream()
                .map(address -> "http://%s:%d".formatted(address, port))
                .toList();
    }

    /** Returns once games can be played. The node stops when it is closed, or when the process is told to end. */
    public static Node start(Settings settings) {
        Addresses.mustBeFree(settings.host(), settings.port());
        DataFolder folder = DataFolder.lock(settings.data());
        Store store = Store.open(settings.store());
        var application = new SpringApplication(Wiring.class);
        application.addInitializers((GenericApplicationContext context) -> {
            context.registerBean(Settings.class, () -> settings);
            context.registerBean(KafkaSettings.class, settings::kafka);
            context.registerBean(StoreLocation.class, settings::store);
            context.registerBean(DataFolder.class, () -> folder);
            context.registerBean(Store.class, () -> store);
        });
        var node = new Node(
                application.run(
                        "--spring.config.location=classpath:typeathon.properties",
                        "--server.address=" + settings.host(),
                        "--server.port=" + settings.port()),
                settings);
        new Contact(node.localUrl(), node.part(Secrets.class).operatorToken()).leaveIn(settings.data());
        return node;
    }

    /** Its addresses, with the one that other machines are likeliest to reach first. */
    public List<String> urls() {
        return urls;
    }

    public String localUrl() {
        return urls.get(urls.size() - 1);
    }

    public <T> T part(Class<T> type) {
        return context.getBean(type);
    }

    @Override
    public void close() {
        context.close();
    }
}
