package dev.typeathon.infra.harness;

import com.google.gson.Gson;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import java.util.Map;

/** Chromium's own input pipeline, by its DevTools protocol: what input methods and phone keyboards send. */
public final class InputPipeline {
    /** The code of a key that an input method has used. */
    public static final int PROCESSED = 229;

    private final Page page;
    private final CDPSession devTools;

    public InputPipeline(Page page) {
        this.page = page;
        devTools = page.context().newCDPSession(page);
    }

    /** Shows each of these in turn as the composition, with a key press for each. */
    public InputPipeline compose(String... stages) {
        for (String text : stages) {
            unnamedKey(() -> send(
                    "Input.imeSetComposition",
                    Map.of("text", text, "selectionStart", text.length(), "selectionEnd", text.length())));
        }
        return this;
    }

    /** Lets a composition grow letter by letter, as an Android keyboard does, and leaves it open. */
    public InputPipeline spell(String word) {
        for (int length = 1; length <= word.length(); length++) {
            compose(word.substring(0, length));
        }
        return this;
    }

    /** Inserts each text, in the place of the composition if there is one. */
    public InputPipeline commit(String... texts) {
        for (String text : texts) {
            unnamedKey(() -> page.keyboard().insertText(text));
        }
        return this;
    }

    /** Makes an edit while a key without a name is down. */
    public void unnamedKey(Runnable edit) {
        send(
                "Input.dispatchKeyEvent",
                Map.of("type", "rawKeyDown", "key", "Unidentified", "windowsVirtualKeyCode", PROCESSED));
        edit.run();
        send(
                "Input.dispatchKeyEvent",
                Map.of("type", "keyUp", "key", "Unidentified", "windowsVirtualKeyCode", PROCESSED));
    }

    public void send(String method, Map<String, ?> parameters) {
        devTools.send(method, new Gson().toJsonTree(parameters).getAsJsonObject());
    }
}
