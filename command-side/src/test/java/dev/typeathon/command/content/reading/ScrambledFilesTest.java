package dev.typeathon.command.content.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.content.PackKind;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Files of scraps that mean something to one reader or another, read as every kind and in any layout. */
class ScrambledFilesTest {
    private static final List<String> CELLS =
            List.of(("question/answer/Option 1/Option 2/A/Answer 1/wrong/media/type/word/count/text/"
                            + "author/name/email/id/last/class/Total/Points/1/2.0/B/%/%s/100%d/$1/\\/\"/\"a\"/'/#/---/-- Ann Cook/Why?/Go on./"
                            + "a@b/猫/😀/{=a}/[/sep=;/ANSWER: A/#html:true/ ///")
                    .split("/", -1));
    private static final List<String> SEPARATORS = List.of(",", ",", "\t", ";", "|", " - ", " ");

    private final Random random = new Random(Integer.getInteger("seed", 15));

    @Test
    void aFileGivesItemsOrAnErrorOrARefusalAndNothingElse() {
        int fruitful = 0;
        for (int round = 0; round < Integer.getInteger("rounds", 1_000); round++) {
            String separator = any(SEPARATORS);
            String text = some(6, () -> some(5, () -> any(CELLS)).collect(Collectors.joining(separator)))
                    .collect(Collectors.joining("\n"));
            byte[] file = Uploads.utf8(text);
            for (PackKind kind : PackKind.values()) {
                Layout layout = layout(Draft.columnsOf(kind), separator);
                fruitful +=
                        check(text, layout, () -> Draft.read(kind, file, layout).reading());
            }
            Layout layout = layout(Rosters.columns(), separator);
            fruitful += check(text, layout, () -> Rosters.read(file, layout));
        }
        assertThat(fruitful).isGreaterThan(1_000);
    }

    /** 1 if it gave items. */
    private static int check(String text, Layout layout, Supplier<Reading<?>> read) {
        try {
            Reading<?> reading = read.get();
            assertThat(reading.items().size() + reading.errors().size())
                    .as(text)
                    .isPositive();
            return Math.min(1, reading.items().size());
        } catch (Refusal refusal) {
            return 0;
        } catch (RuntimeException e) {
            throw new AssertionError(layout + " on\n" + text, e);
        }
    }

    private Layout layout(List<Column> columns, String separator) {
        return new Layout(
                random.nextInt(3) == 0 ? some(5, () -> any(columns)).toList() : List.of(),
                random.nextInt(4) == 0 ? Integer.valueOf(random.nextInt(8) - 1) : null,
                random.nextInt(4) == 0 ? separator : null);
    }

    private <T> Stream<T> some(int most, Supplier<T> each) {
        return Stream.generate(each).limit(random.nextInt(most + 1));
    }

    private <T> T any(List<T> all) {
        return all.get(random.nextInt(all.size()));
    }
}
