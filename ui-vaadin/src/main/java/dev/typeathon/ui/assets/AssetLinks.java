package dev.typeathon.ui.assets;

import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.shared.ui.Dependency;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Element;
import org.springframework.stereotype.Component;

/** Turns the plain addresses that the shell and the views name into this build's, which a browser keeps for good. */
@Component
final class AssetLinks implements VaadinServiceInitListener {
    private static final long serialVersionUID = 1;
    private static final String CONTEXT = "context:/";

    private final transient OwnAssets assets;

    AssetLinks(OwnAssets assets) {
        this.assets = assets;
    }

    @Override
    public void serviceInit(ServiceInitEvent service) {
        service.addIndexHtmlRequestListener(page -> rewrite(page.getDocument().head()));
        service.addDependencyFilter((dependencies, unused) ->
                dependencies.stream().map(this::hashed).toList());
    }

    private void rewrite(Element head) {
        head.getElementsByTag("link").forEach(link -> rewrite(link, "href"));
        head.getElementsByTag("script").forEach(script -> rewrite(script, "src"));
        // So import('/js/…') gives the module that the page already runs, even after an upgrade.
        head.prependElement("script")
                .attr("type", "importmap")
                .appendChild(new DataNode("{\"imports\":{\"/js/\":\"" + assets.prefix() + "/js/\"}}"));
    }

    private void rewrite(Element element, String attribute) {
        String address = element.attr(attribute);
        if (assets.at(address) != null) {
            element.attr(attribute, assets.prefix() + address);
        }
    }

    private Dependency hashed(Dependency dependency) {
        String url = dependency.getUrl();
        String address = url.startsWith(CONTEXT) ? url.substring(CONTEXT.length()) : url;
        return assets.at(address) == null
                ? dependency
                : new Dependency(dependency.getType(), CONTEXT + assets.prefix() + address, dependency.getLoadMode());
    }
}
