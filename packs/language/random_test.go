package language_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"invader/dice"
	"invader/internal/game"
	"invader/internal/notation"
	"invader/packs"
	"invader/rules"
	"invader/rules/lang"
)

// forms is a grammar of well-formed rules. Each capital stands for one of its forms, and the first needs no more.
var forms = map[rune][]string{
	'N': {"n", "2", "round", "points", "N + N", "N / 2", "count(A)", "min(N, N)", "sum(A, m)", "count(d)", "k",
		"level(spire)", "count(units where owner == self and flies)", "sum(planets, spare(it))", "sum(H, length)"},
	'L': {"roll(d6)", "ask(q)", "N", "L + L"},
	'C': {"n > 2", "N < N", "(C or C)", "not C", "C and C", "available(mutalisk)"},
	'W': {"holder == player", "holder != self", "base == nobody", "m > 1", "not W", "(W or W)", "W and W", "C",
		"it in (A)", "full", "yielding", "scores", "depleted", "based(planet)", "yields == gas", "limit > 2"},
	'A': {"areas", "areas where W", "A where W", "allied-areas"},
	'H': {"paths", "paths where owner == self", "paths where active and it in unspent-paths"},
	'V': {`"add m L"`, `"put-base it"`, `"assault it"`, `"march it"`, `"deplete it"`, `"partly-deplete it"`,
		`"place zergling*2,zealot at it"`, `"remove zergling at it"`, `"destroy 2 at it"`, `"destroy-dearest 1 at it"`,
		`"remove-base it"`, `"restore it"`, `"produce planet"`, `"invade it from planet"`,
		`{ let = { Z = "it" }, do = [{ pick = "paths", do = ["send it to Z"] }] }`,
		`{ let = { Z = "it" }, do = [{ pick = "areas", do = ["advance 2 from Z to it"] }] }`,
		`{ let = { Z = "it" }, do = [{ pick = "paths", do = ["advance 2 from it to Z", "advance 1 from Z to it"] }] }`},
	'P': {`"reinforce it"`, `"activate it"`, `"place mutalisk,dragoon at it"`, `"destroy 1 at it"`, `"pass no-target"`,
		`{ let = { Z = "it" }, do = [{ pick = "paths", do = ["swap it with Z"] }] }`},
	'S': {`"add n L"`, `"set k L"`, `"say {L} {self}"`, `"draw d"`, `"shuffle d"`, `"move d.discards into deck"`,
		`"order attack"`, `"order build"`, `"order research"`, `"roll-research"`, `"add-points 1"`,
		"S, S", `{ repeat = "2", do = [S] }`, `{ if = "L > 3", do = [S], else = [S] }`,
		`{ each = "A", do = [V] }`, `{ pick = "A", do = [V, V] }`, `{ pick = "A", do = [V, S] }`,
		`{ pick = "A", prefer = ["W", "most m"], weight = "limit", do = [V], else = [S] }`,
		`{ each = "H", do = [P] }`, `{ pick = "H", do = [P, S] }`, `{ pick = "buildings", do = ["raise it"] }`,
		`{ pick = "units", do = ["say {it} {kind} {area} {owner}", S] }`,
		`{ each = "units where price > 2", do = [{ each = "area", do = [V] }, "say {it} {owner}"] }`},
}

const randomRules = `counters = { n = { max = 5 }, m = { per = "area", max = 3 }, k = { per = "invader", max = 3 } }
	questions.q = { text = "{n}?", kind = "number", max = 3 }
	decks.d.cards = { a = { copies = 2, do = ["add n L"] }, b = { stage = 2, do = ["set n L"] } }
	modifiers.x = { side = "invaders", if = "C", attack = "k", line_limit = "k - 1" }
	triggers.a = { on = "card", pick = "invaders", do = [S, "order o", S] }
	triggers.b = { on = "regroup", each = "invaders", do = [S] }
	orders.o.do = [S, S]`

// writer writes random rules.
type writer struct {
	dice.Stream
	names int
}

func (w *writer) grow(text string, depth int) string {
	w.names++
	name := fmt.Sprint("z", w.names)
	var b strings.Builder
	for _, r := range text {
		switch {
		case r == 'Z':
			b.WriteString(name)
		case forms[r] == nil:
			b.WriteRune(r)
		case depth <= 0:
			b.WriteString(w.grow(forms[r][0], 0))
		default:
			b.WriteString(w.grow(forms[r][w.Intn(len(forms[r]))], depth-1))
		}
	}
	return b.String()
}

// personsMove is one of the moves that a person could make next.
func personsMove(g *game.Game, luck *dice.Stream) rules.Move {
	if g.Table().Pending() == rules.WhichOrder && g.Rules.HasBoard() {
		return &rules.Draw{}
	}
	moves := g.Engine.Legal()
	return moves[luck.Intn(len(moves))]
}

var meter = regexp.MustCompile(`,"work":\d+`)

// unmetered is a record without the work that a stopped run has done, which is more when it is narrated.
func unmetered(r notation.Record) string { return meter.ReplaceAllString(string(r), "") }

// playTwice makes the same moves at a narrated table, and in a game that is put back from its record after each.
func playTwice(tb *table, moves int, luck *dice.Stream) error {
	reopened := tb.Fork()
	for ; moves > 0 && !tb.Over(); moves-- {
		move, before := personsMove(tb.Game, luck), tb.State()
		if err := tb.Do(move); err != nil {
			if tb.State() != before {
				tb.t.Errorf("a failed %T changed the game", move)
			}
			return err
		}
		tb.narrator.Take()
		if err := tb.Engine.Audit(); err != nil {
			tb.t.Errorf("after %T: %v", move, err)
			return nil
		}
		if err := reopened.Do(move); err != nil {
			tb.t.Errorf("%T fails only in the reopened game: %v", move, err)
			return nil
		}
		record, err := notation.RecordOf(reopened)
		if err == nil {
			err = notation.Restore(reopened, &record)
		}
		if want, _ := notation.RecordOf(tb.Game); err != nil || unmetered(want) != unmetered(record) {
			tb.t.Errorf("after %T the reopened game differs (%v):\n%s\n%s", move, err, record, want)
			return nil
		}
	}
	return nil
}

func TestRandomRules(t *testing.T) {
	base, err := packs.Load(game.Recipe{})
	if err != nil {
		t.Fatal(err)
	}
	seeds := 100
	if testing.Short() {
		seeds = 30
	}
	for seed := range seeds {
		w := writer{Stream: dice.Stream(seed)}
		text := w.grow(randomRules, 3)
		r, err := packs.Compile(game.Recipe{}, append(slices.Clip(base.Files), game.File{Name: "a.toml", Text: text}))
		if err == nil {
			err = playTwice(sit(t, r, nil), 40, &w.Stream)
		}
		if err != nil || t.Failed() {
			t.Fatalf("seed %d: %v\n%s", seed, err, text)
		}
	}
}

// FuzzRules holds that any text is refused with its line, or else plays, or fails with its line and changes nothing.
func FuzzRules(f *testing.F) {
	files, _ := filepath.Glob("../../tests/mechanics/*/pack.toml")
	for _, file := range append(files, "testdata/ford.toml") {
		f.Add(fileText(f, file))
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, err := packs.Compile(game.Recipe{}, []game.File{{Name: "pack.toml", Text: text}})
		if err == nil && !r.HasBoard() {
			for _, rule := range r.Program.Rules {
				lang.Speaker{Program: r.Program}.Rule(rule)
			}
			tb := listenTo(t, r)
			if err = tb.try("new seed=1"); err == nil {
				err = playTwice(tb, 12, new(dice.Stream))
			}
		}
		if err != nil && !strings.Contains(err.Error(), "pack.toml") && !strings.Contains(err.Error(), "commander") {
			t.Errorf("%v has no file", err)
		}
	})
}

// FuzzValues gives the parser one effect and one condition, on a board.
func FuzzValues(f *testing.F) {
	f.Add("place raider*2,giant at isle.1", "count(areas where not (holder == self or full)) > -n / 2")
	f.Add("say {roll(2d6) * level(cave)}", "available(giant) and 7 in areas")
	f.Fuzz(func(t *testing.T, effect, condition string) {
		r, err := onTiny(t, "counters.n = {}\n[triggers.t]\non = 'card'\neach = 'invaders'\n"+
			"if = '''"+condition+"'''\ndo = '''"+effect+"'''")
		if err == nil {
			tb := listenTo(t, r)
			if err = tb.try("new seed=1 player=blue"); err == nil {
				err = playTwice(tb, 4, new(dice.Stream))
			}
		}
		if err != nil && !strings.Contains(err.Error(), "a.toml") {
			t.Errorf("%v has no file", err)
		}
	})
}
