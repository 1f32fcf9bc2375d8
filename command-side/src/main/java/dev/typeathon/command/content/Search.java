package dev.typeathon.command.content;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.Contents.Entry;
import dev.typeathon.events.content.Item;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.Question;
import dev.typeathon.events.content.Quote;
import dev.typeathon.events.players.NameKey;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the items that hold each of some words, in their text, answers or source, whatever the case and the accents. */
public record Search(String text) {
    public static final int LONGEST = 200;

    private static final Pattern MARKS = Pattern.compile("\\p{Mn}+");
    private static final Pattern SPACES = Pattern.compile("\\s+");

    /** Letters that Unicode does not take apart, and a phone's quotation marks. */
    private static final String ODD = "\u0142\u00f8\u0111\u0127\u2018\u2019\u201c\u201d";

    private static final String PLAIN = "lodh''\"\"";

    public Search {
        if (text.length() > LONGEST) {
            throw new Refusal("A search has at most %d characters.".formatted(LONGEST));
        }
    }

    /** In the pack's order, after any whose whole text is the search: a short word is a part of many others. */
    public List<Entry> in(Contents pack) {
        String whole = plain(text).strip();
        if (whole.isEmpty()) {
            return pack.entries();
        }
        List<String> words = SPACES.splitAsStream(whole).toList();
        var found = new ArrayList<Entry>();
        int exact = 0;
        for (Entry entry : pack.entries()) {
            String all = plain(textsOf(entry.item()).collect(Collectors.joining("\n", "", "\n")));
            if (words.stream().allMatch(all::contains)) {
                found.add(all.startsWith(whole + "\n") ? exact++ : found.size(), entry);
            }
        }
        return found;
    }

    private static Stream<String> textsOf(Item item) {
        Question question = item.question();
        if (question != null) {
            return Stream.of(List.of(question.text()), question.answers(), question.wrong())
                    .flatMap(List::stream)
                    .filter(text -> !Media.isAddress(text));
        }
        Quote quote = item.quote();
        return quote == null ? Stream.of(item.text()) : Stream.of(quote.text(), quote.source());
    }

    private static String plain(String text) {
        if (text.chars().allMatch(c -> c <= '~')) {
            return text.toLowerCase(Locale.ROOT);
        }
        String apart = Normalizer.normalize(NameKey.of(text), Normalizer.Form.NFD);
        // Put together again, so that a Korean syllable is not found in the halves of two others.
        String plain = Normalizer.normalize(MARKS.matcher(apart).replaceAll(""), Normalizer.Form.NFC);
        for (int at = 0; at < ODD.length(); at++) {
            plain = plain.replace(ODD.charAt(at), PLAIN.charAt(at));
        }
        // A sigma is final or not by its place, which differs between a part of a word and the whole.
        return plain.replace('\u03c2', '\u03c3') + "\n";
    }
}
