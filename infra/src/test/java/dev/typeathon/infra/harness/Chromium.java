package dev.typeathon.infra.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.ViewportSize;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** One person's browser: its own cookies, in the Chromium that all tests share. Closing it checks for script errors. */
public final class Chromium implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 60_000;
    private static final int FADE_MILLIS = 400;
    private static final int DOUBLE_PRESS_MILLIS = 550;
    private static final String LAB = "lab.test";
    private static Browser browser;

    private final BrowserContext context;
    private final Page page;
    private final List<String> faults = new ArrayList<>();

    public Chromium(Server server) {
        this(server.url());
    }

    public Chromium(String url) {
        this(url, new Browser.NewContextOptions().setViewportSize(1366, 768));
    }

    private Chromium(String url, Browser.NewContextOptions device) {
        context = browser().newContext(device.setBaseURL(url));
        context.setDefaultTimeout(PATIENCE_MILLIS);
        context.onWebError(error -> faults.add(error.error()));
        context.onRequest(request -> {
            if (request.url().startsWith("http")
                    && !request.url().startsWith("http://127.0.0.1:")
                    && !request.url().startsWith(url)) {
                faults.add("A page asked another host: " + request.url());
            }
        });
        page = context.newPage();
    }

    public static Chromium phone(Server server) {
        return new Chromium(
                server.url(),
                new Browser.NewContextOptions()
                        .setViewportSize(390, 844)
                        .setIsMobile(true)
                        .setHasTouch(true));
    }

    /** The server under a name that is no secure context, as a laptop on a room's network is. It stays on loopback. */
    public static String untrusted(Server server) {
        return untrusted(server.port());
    }

    public static String untrusted(int port) {
        return "http://" + LAB + ":" + port;
    }

    /** The browser is named by the variable {@code CHROMIUM}, or found on the path. */
    public static synchronized Browser browser() {
        if (browser == null) {
            Optional<Path> program = Optional.ofNullable(System.getenv("CHROMIUM"))
                    .map(Path::of)
                    .or(() -> Program.onPath("chromium", "chromium-browser", "google-chrome"));
            Needs.that(program.isPresent(), "Chromium is not on the path, and the variable CHROMIUM does not name it.");
            PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
            browser = Playwright.create()
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(program.orElseThrow())
                            .setArgs(List.of(
                                    "--disable-background-networking",
                                    "--disable-gpu",
                                    "--disable-quic",
                                    "--no-proxy-server",
                                    "--host-resolver-rules=MAP " + LAB + " 127.0.0.1")));
        }
        return browser;
    }

    public Page page() {
        return page;
    }

    /** Loads a page, and waits for its view. */
    public Page open(String path) {
        page.navigate(path);
        page.locator("main > *").first().waitFor();
        return page;
    }

    /** Registers through the form, and ends on the first page. */
    public Chromium register(String name) {
        return enter("/register", "Register", name, Api.PASSWORD);
    }

    public Chromium logIn(Api player) {
        return logIn(player.name(), Api.PASSWORD);
    }

    public Chromium logIn(String name, String password) {
        return enter("/login", "Log in", name, password);
    }

    private Chromium enter(String path, String button, String name, String password) {
        open(path);
        field("Name").fill(name);
        field("Password").fill(password);
        button(button).click();
        page.waitForURL(url -> !url.endsWith(path));
        page.locator(".nav-account a[href='/account']").waitFor();
        return this;
    }

    public Locator button(String label) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(label).setExact(true));
    }

    /** Opens the menu that holds a host's rarer actions, and presses one. */
    public void pressInMenu(String label) {
        page.locator(".more > summary:visible").click();
        button(label).click();
    }

    public Locator link(String label) {
        return page.getByRole(
                AriaRole.LINK, new Page.GetByRoleOptions().setName(label).setExact(true));
    }

    public Locator field(String label) {
        return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
    }

    /** Waits until the page shows this text. */
    public void sees(String text) {
        page.getByText(text)
                .filter(new Locator.FilterOptions().setVisible(true))
                .first()
                .waitFor();
    }

    /** Waits as long as a person would between two presses, so that the second is not taken for half of a double one. */
    public static void pause(Page page) {
        page.waitForTimeout(DOUBLE_PRESS_MILLIS);
    }

    /** Ends the Vaadin session, as a restart or half an idle hour does. The login stays. */
    public void endSession() {
        context.clearCookies(new BrowserContext.ClearCookiesOptions().setName("JSESSIONID"));
    }

    /** Gives the page's file picker a CSV file. */
    public void upload(String name, String csv) {
        button("Choose a file").waitFor();
        page.locator("input[type=file]")
                .setInputFiles(new FilePayload(name, "text/csv", csv.getBytes(StandardCharsets.UTF_8)));
    }

    /** Fails if axe-core finds anything serious on the page as it is now, in the light theme or the dark. */
    public void isAccessible() {
        passes(ColorScheme.DARK, new AxeBuilder(page).withRules(List.of("color-contrast")));
        passes(ColorScheme.LIGHT, new AxeBuilder(page));
    }

    /** It asks again for a while, because a colour that is still fading is measured half-way. */
    private void passes(ColorScheme scheme, AxeBuilder axe) {
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
        List<String> found = serious(axe);
        for (int again = 0; again < 3 && !found.isEmpty(); again++) {
            page.waitForTimeout(FADE_MILLIS);
            found = serious(axe);
        }
        assertThat(found).as("axe, %s, on %s", scheme, page.url()).isEmpty();
    }

    private static List<String> serious(AxeBuilder axe) {
        return axe.analyze().getViolations().stream()
                .filter(rule -> Set.of("serious", "critical").contains(rule.getImpact()))
                .flatMap(rule -> rule.getNodes().stream()
                        .map(node -> rule.getId() + ": " + node.getHtml() + " " + node.getFailureSummary()))
                .toList();
    }

    /** Fails if the page can be scrolled sideways. */
    public void fitsAcross() {
        assertThat((Integer) page.evaluate("document.documentElement.scrollWidth"))
                .as("the width of %s", page.url())
                .isLessThanOrEqualTo(page.viewportSize().width);
    }

    /** With {@code -Dscreenshots}, saves the page at both sizes, in both themes, in {@code target/screenshots}. */
    public void screenshots(String name) {
        if (System.getProperty("screenshots") == null) {
            return;
        }
        ViewportSize own = page.viewportSize();
        for (ViewportSize size : List.of(new ViewportSize(390, 844), new ViewportSize(1366, 768))) {
            page.setViewportSize(size.width, size.height);
            for (ColorScheme scheme : List.of(ColorScheme.DARK, ColorScheme.LIGHT)) {
                page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
                page.waitForTimeout(FADE_MILLIS);
                String file = "%s-%d-%s.png".formatted(name, size.width, scheme).toLowerCase(Locale.ROOT);
                page.screenshot(
                        new Page.ScreenshotOptions().setFullPage(true).setPath(Path.of("target", "screenshots", file)));
            }
        }
        page.setViewportSize(own.width, own.height);
    }

    @Override
    public void close() {
        context.close();
        assertThat(faults).as("faults in the browser").isEmpty();
    }
}
