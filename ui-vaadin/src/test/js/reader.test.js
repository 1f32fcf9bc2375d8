import assert from "node:assert/strict";
import { test } from "node:test";
import { asKeys } from "../../main/resources/META-INF/resources/js/keys/hangul.js";
import { KeyReader } from "../../main/resources/META-INF/resources/js/keys/reader.js";
import { Round } from "../../main/resources/META-INF/resources/js/typing/round.js";

/**
 * Plays what a keyboard does: `[text]` is a composition as it stands, `{text}` its commit, `⌫` a backspace, and
 * anything else is inserted. Steps are parted by `|`.
 */
function play(text, steps) {
  const round = new Round({ mode: "custom", text, rules: 2 });
  let keys = "";
  const reader = new KeyReader(
    () => round.aim,
    (key) => {
      keys += key === "backspace" ? "⌫" : key;
      round.press(0, key);
    },
  );
  for (const step of steps.split("|")) {
    if (step === "⌫") {
      reader.erase("backspace");
    } else if (/^[[{]/.test(step)) {
      reader[step[0] === "[" ? "compose" : "commit"](step.slice(1, -1));
    } else {
      reader.insert(step);
    }
  }
  reader.settle();
  return { keys, mistakes: round.figures().mistakes, pending: reader.pending };
}

for (const [name, text, steps, keys, mistakes = 0, pending = ""] of [
  ["a composed word counts letter by letter", "cat", "[c]|[ca]", "ca"],
  ["its commit adds nothing", "cat dog", "[c]|[ca]|[cat]|{cat}| |[d]", "cat d"],
  ["a commit can bring the space", "cat dog", "[c]|[ca]|[cat]|[cat ]|{cat }", "cat "],
  ["a slip in it is a mistake at once", "cat", "[c]|[co]", "co", 1],
  ["and stays one when repaired", "cat", "[c]|[co]|[c]|[ca]", "co⌫a", 1],
  ["in any alphabet", "мир", "[м]|[мо]", "мо", 1],
  ["deleting all of it deletes its keys", "cat", "[c]|[]|{}", "c⌫"],
  ["autocorrect repairs nothing", "the end", "[t]|[te]|[teh]|[the ]|{the }", "teh ", 2],
  ["and spoils nothing", "colour me", "[colour]|{color}| ", "colour "],
  ["a dead key is no mistake", "é", "[´]|{é}", "é"],
  ["nor is one that was due, and then takes a letter", "'a", "[']|{é}", "'⌫é", 1],
  ["pinyin waits", "你好", "[n]|[ni]|[ni h]", "", 0, "ni h"],
  ["and so does its candidate", "你好", "[ni hao]|[你好]", "", 0, "你好"],
  ["which counts when it is taken", "你好", "[n]|[ni hao]|[你好]|{你好}", "你好"],
  ["a wrong candidate is judged only if it is taken", "你好", "[ni]|[泥]|[拟]|{拟}", "拟", 1],
  ["pinyin's separators in a Latin word are no keys", "java 好", "[j]|[ja]|[ja'v]|[ja'va]|{java}", "java"],
  ["nor is its lower case", "Apple 的", "[a]|[ap]|[apple]|{Apple}", "Apple"],
  ["a missing accent is a slip once the right letter follows", "été", "[e]|[eé]", "eé", 2],
  ["and so is a sign", "cat", "[c]|[c']|[c'a]", "c'a", 2],
  ["kana that are due count before the commit", "ねこだ", "[ｎ]|[ね]|[ねｋ]|[ねこ]", "ねこ"],
  ["and are taken back if they are converted", "ねこだ", "[ねこ]|[猫]|{猫}", "ねこ⌫⌫猫", 1],
  ["a consonant that moves on to the next syllable", "하나", "[ㅎ]|[하]|[한]|{하}|[나]", "하나"],
  ["IBus empties a composition, and then inserts it", "하나 말", "[하]|[한]|[]|{}|하|[나]|[]|{}|나| ", "하나 "],
  ["or inserts something else", "하나", "[하]|[학]|[]|{}|학", "하⌫학", 1],
  ["the same in one composition", "하나", "[ㅎ]|[하]|[한]|[하나]", "하나"],
  ["a transliteration waits for its commit", "नम", "[n]|[na]|[nam]|{नम}", "नम"],
  ["Vietnamese tones after the word", "điệt a", "[d]|[đ]|[đi]|[đie]|[điê]|[điêt]|[điệt]", "điệt"],
  ["jamo one by one", "한국", "ㅎ|ㅏ|ㄴ|ㄱ|ㅜ", "한", 0, "ㄱㅜ"],
  ["a wrong jamo is one wrong syllable", "한국 말", "ㅎ|ㅓ|ㄴ|ㄱ|ㅜ|ㄱ", "헌국", 1],
  ["also before a vowel", "한국", "ㅎ|ㅓ|ㄱ|ㅜ|ㄱ", "허국", 1],
  ["a space ends a syllable", "한 국", "ㅎ|ㅏ| ", "하 ", 1],
  ["a deleted jamo is no mistake", "한", "ㅎ|ㅓ|⌫|ㅏ|ㄴ", "한"],
  ["iOS deletes a syllable to send a fuller one", "하나", "ㅎ|⌫|하|⌫|한|⌫|하나", "하⌫하나"],
  ["jamo that are due stay apart", "아ㅋㅋ", "아ㅋㅋ", "아ㅋㅋ"],
  ["a wrong whole syllable is judged at once", "한국", "한|극", "한극", 1],
  ["fatha, then shadda", "ب\u064e\u0651", "ب|\u064e|\u0651", "ب\u064e\u0651"],
  ["shadda, then fatha", "ب\u064e\u0651", "ب|\u0651|\u064e", "ب\u064e\u0651"],
  ["the same while composing", "ب\u064e\u0651 ت", "[ب]|[ب\u0651]|[ب\u0651\u064e]", "ب\u064e\u0651"],
  ["shadda, and the wrong vowel", "ب\u064e\u0651", "ب|\u0651|\u064f", "ب\u064f\u0651", 1],
  ["accents after their letter, in either order", "ệệ", "e|\u0302|\u0323|e|\u0323|\u0302", "ệệ"],
  ["an accent that never comes is a mistake", "été", "e|t", "et", 1],
  ["also if the letter is deleted", "été", "e|⌫|é", "e⌫é", 1],
  ["an accent that was not due spoils its letter", "et", "e|\u0301", "e⌫é", 1],
  ["an accent after a backspace joins nothing", "et", "e|⌫|\u0301", "e⌫\u0301", 1],
  ["decomposed input becomes whole characters", "é😀", "e\u0301😀", "é😀"],
  ["the halves of an emoji", "😀", "\ud83d|\ude00", "😀"],
  ["half of one is dropped", "a", "\ud83d|a", "a"],
  ["an ellipsis is three full stops", "so...", "so|…", "so..."],
  ["unless an old text has one", "so…", "so|…", "so…"],
  ["a ligature is its letters", "لا", "\ufefb", "لا"],
  ["a line break is a space, and other controls are nothing", "a b", "a\n\u0007b", "a b"],
]) {
  test(name, () => assert.deepEqual(play(text, steps), { keys, mistakes, pending }));
}

test("any Korean word is right when its jamo come one by one, as keys or conjoining", () => {
  let seed = 1;
  const syllable = () => {
    seed = (seed * 48271) % 2147483647;
    return String.fromCodePoint(0xac00 + (seed % 11172));
  };
  for (let tried = 0; tried < 500; tried++) {
    const word = syllable() + syllable() + syllable();
    for (const jamo of [asKeys(word), word.normalize("NFD")]) {
      assert.deepEqual(play(word, [...jamo].join("|")), { keys: word, mistakes: 0, pending: "" });
    }
  }
});
