//go:build ignore

package language

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"invader/dice"
	"invader/internal/tomlfile"
	"invader/rules/lang"
)

func TestValues(t *testing.T) {
	play(t, `? 1 + 2 * 3 == 7 and -7 / 2 == -4 and 10 - 3 - 2 == 5 | ? not 1 > 2 and 2 > 1 or 1 / n > 0 |
		? count(areas where holder == moth) == 0 and count(areas where holder != moth) == 8 |
		? count(units) == 6 and sum(units where price > 1, price) == 197 and highest(units, price) == 66`,
		"[counters]\nn = {}")
}

func TestProblems(t *testing.T) {
	for text, want := range map[string]string{
		`do = ["add n 1",` + "\n" + ` "add n alarn"]`: `file1:6: column 9: unknown name "alarn"; did you mean alarm?`,
		`if = "alarm-1 > 0"`:                          `5: column 7: unknown name "alarm-1"; a minus needs`,
		`if = "alarm = 1"`:                            "column 13: \"=\" does not fit here; write == to compare",
		`if = "alarm"`:                                "is a number, not a condition",
		`do = ["say {self}"]`:                         "self could be nobody here",
		`each = "areas where roll(d6) > 3"`:           "roll cannot be used in where",
		`do = [{ iff = "1 > 0" }]`:                    `unknown key "iff"`,
		`let = { alarm = "1" }`:                       "is already a counter",
		`do = ["add n 1 at player"]`:                  "a side has no n",
		`if = "holder == player"`:                     "nothing here has holder",
		"[orders.idle]\ndo = [\"add nn 1\"]":          `unknown counter "nn"`,
	} {
		_, err := load(true, nil, "[counters]\nalarm = {}\nn = {}\n[turn]\n"+text)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestWarnings(t *testing.T) {
	h := mustLoad(t, `counters = { n = { max = 3 }, unread = {} }
		turn = { if = "n <= 3", do = ["add n 1"] }
		orders.idle = { do = ["say {it}"] }
		endings.far = { if = "n > 3", result = "won" }`)
	for _, want := range []string{"nothing calls orders.idle", "reads counters.unread", "far cannot", "always true"} {
		if strings.Count(h.doubts, want) != 1 {
			t.Errorf("no %q in\n%s", want, h.doubts)
		}
	}
}

func TestOverlaysReplaceWholeAndInPlace(t *testing.T) {
	play(t, "regroup | > new c", `[triggers]
		a = { on = "regroup", if = "round > 5", do = ["say a"] }
		b = { on = "regroup", do = ["say b"] }
		c = { on = "regroup", do = ["say c"] }`, "[triggers]\nb = false\n[triggers.a]\non = 'regroup'\ndo = 'say new'")
}

func TestAQuestionKeepsTheRollBeforeIt(t *testing.T) {
	play(t, "turn roll=4,2 | answer 10 | answer 20 | > 36", `questions.n = { text = "How many?", kind = "number" }
		turn.do = ["say {roll(d6) + ask(n) + roll(d6) + ask(n)}"]`)
}

func TestAHostsRowMayWait(t *testing.T) {
	h := play(t, "turn | resume | > row side-2 after | resume | > row side-3 after", `
		turn = { each = "invaders", do = ["study", "say after"] }
		orders.row = { do = ["fight", "say row {self}", { pick = "paths", do = "place drone*2,queen at it" }] }`)
	if !slices.Equal(h.placed[:3], []lang.Value{0, 0, 1}) {
		t.Errorf("placed %v", h.placed)
	}
}

func TestMidway(t *testing.T) {
	h := mustLoad(t, `[orders]
		attack = { do = ["order planets", { each = "paths", do = ["say {it}"] }] }
		planets = { each = "planets", do = ["say {self} {it}"] }`)
	record, _ := h.Midway(h.rules["attack"], 3, lang.Planet, 0b10)
	var err error
	if h.paused, err = h.RestorePaused(record); err != nil {
		t.Fatal(err)
	}
	if h.Resume(); h.said() != "side-3 planet-1 path-0 path-1" {
		t.Error("it went on wrongly")
	}
	record.Frames[0].Slots[0] = 6
	if _, err := h.RestorePaused(record); err == nil {
		t.Error("an invader that is not seated was taken")
	}
}

func TestRunawaysFail(t *testing.T) {
	for _, text := range []string{
		"[turn]\ndo = 'order a'\n[orders.a]\ndo = 'order a'",
		"[turn]\n\n\nwhile = 'round > 0'",
		"[turn]\n\n\nif = '1 / (round - 1) > 0'",
		"[turn]\n\n\nif = '" + strings.Repeat("sum(areas, ", 12) + "1" + strings.Repeat(")", 12) + " > 0'",
	} {
		h := mustLoad(t, text)
		if h.Run(h.Turn) != lang.Failed || !strings.HasPrefix(h.Err.Error(), "file1:4: ") || !h.CanFail {
			t.Errorf("%s: %v", text, h.Err)
		}
	}
}

// writer writes random well-formed rules.
type writer struct{ dice.Stream }

func (w *writer) one(forms ...string) string { return forms[w.Intn(len(forms))] }

func (w *writer) grow(text string, depth int) string {
	forms := map[rune][]string{
		'N': {"n", "2", "round", "N + N", "N / 2", "count(A)", "min(N, N)", "sum(A, m)", "count(d)"},
		'L': {"roll(d6)", "ask(q)", "N", "L + L"},
		'C': {"n > 2", "N < N", "(C or C)", "not C", "C and C"},
		'W': {"holder == player", "holder != bee", "m > 1", "not W", "(W or W)", "W and W", "C", "it in (A)"},
		'A': {"areas", "areas where W", "A where W"},
		'S': {`"add n L"`, `"fight"`, `"say {L}"`, `"draw d"`, `"shuffle d"`, `"move d.discards into deck"`,
			"S, S", "S, S", `{ repeat = "2", do = [S] }`,
			`{ each = "A", do = ["add m L", S] }`, `{ if = "L > 3", do = [S], else = [S] }`,
			`{ pick = "A", prefer = ["W", "most m"], do = ["set m L", S], else = [S] }`,
			`{ each = "units where price > 64", do = [S] }`},
	}
	var b strings.Builder
	for _, r := range text {
		switch {
		case forms[r] == nil:
			b.WriteRune(r)
		case depth == 0:
			b.WriteString(w.grow(forms[r][0], 0))
		default:
			b.WriteString(w.grow(w.one(forms[r]...), depth-1))
		}
	}
	return b.String()
}

// A run that stops, is saved and goes on must end as one that never stops, has no masks and no listener.
func TestRandomRules(t *testing.T) {
	w := writer{1}
	for range 300 {
		text := w.grow(`counters = { n = { max = 5 }, m = { per = "area", max = 3 } }
			questions.q = { text = "{n}?", kind = "number", simulated = 2 }
			decks.d.cards = { a = { copies = 2, do = ["add n L", "fight"] }, b = { stage = 2, do = ["set n L"] } }
			[turn]
			do = [S, "order o", S]
			[orders.o]
			do = [S, S]`, 2)
		stopping := mustLoad(t, text)
		straight, _ := load(false, nil, text)
		straight.Simulated, straight.Listen = true, nil
		for _, s := range straight.Steps {
			if s.Verb != nil {
				s.Verb.Do = func(lang.Host, *lang.Step, []lang.Value) bool { return false }
			}
		}
		status := stopping.Run(stopping.Turn)
		for status == lang.Asking || status == lang.Waiting {
			stopping.reopen(t)
			if q, _ := stopping.Question(); q != nil {
				status, _ = stopping.Answer(2)
			} else {
				status = stopping.Resume()
			}
		}
		same := straight.Run(straight.Turn) == status && straight.store == stopping.store
		same = same && straight.luck == stopping.luck
		if !same || status != lang.Done || !slices.Equal(straight.Fired, stopping.Fired) {
			t.Fatalf("the runs differ (%v):\n%s", stopping.Err, text)
		}
	}
}

func FuzzRules(f *testing.F) {
	files, _ := filepath.Glob("../../tests/mechanics/*/pack.toml")
	for _, file := range append(files, "testdata/ford.toml", "testdata/dig-in.toml") {
		f.Add(fileText(f, file))
	}
	f.Fuzz(func(t *testing.T, text string) {
		h, err := load(true, nil, text)
		if err != nil {
			return
		}
		for _, r := range h.Rules {
			r.Sentence()
		}
		if h.Run(h.Turn) != lang.Failed {
			h.reopen(t)
		} else if !h.CanFail {
			t.Errorf("it could not fail, and did: %v", h.Err)
		}
	})
}

func orders(copies int) string {
	text := "[orders.attack]\ndo = [\"order o0\"]\n"
	for i := range copies {
		text += fmt.Sprintf(`[orders.o%d]
			each = "planets"
			as = "here"
			if = "count(areas where base == self and planet == here) > 0"
			do = [{ pick = "areas where holder == player and planet == here", do = ["produce it"] }]
			else = [{ pick = "areas where holder == nobody and planet == here", do = ["produce it"] }]
			`, i)
	}
	return text
}

func BenchmarkOrder(b *testing.B) {
	h := mustLoad(b, orders(1))
	h.Listen, h.stated = nil, nil
	attack := h.rules["attack"]
	for b.Loop() {
		h.Run(attack, 2)
	}
}

func BenchmarkCompileFortySteps(b *testing.B) {
	c := &tomlfile.Checker{}
	file, setting := merge(c, orders(8)), Setting{Vocabulary: vocabulary(true), Board: true}
	for b.Loop() {
		compiler := New(c, file, setting)
		for _, id := range ids(file.Orders) {
			compiler.Order(id)
		}
		compiler.Finish()
	}
}
