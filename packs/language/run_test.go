package language_test

import (
	"fmt"
	"strings"
	"testing"

	"invader/internal/game"
	"invader/rules"
)

func TestValues(t *testing.T) {
	for text, want := range map[string]int{
		"1 + 2 * 3": 7, "-7 / 2": -4, "10 - 3 - 2": 5, "min(2, 3) * max(2, 3)": 6,
		"count(areas where not 1 > 2 and 2 > 1 or 1 / n > 0)": 2,
		"count(areas where holder == red)":                    0,
		"count(units) + sum(units where price > 0, price)":    4,
		"highest(areas, limit) - lowest(areas, limit)":        1,
		"count(areas where 3 == limit)":                       1,
	} {
		r, err := onTiny(t, fmt.Sprintf("counters.n.min = -9\nturn.do = 'set n %s'", text))
		sit(t, r, err).play("draw", fmt.Sprint("expect counter n ", want))
	}
}

func TestOverlaysReplaceWholeAndInPlace(t *testing.T) {
	r, err := onTiny(t, `counters.n = {}
		[triggers]
		a = { on = "round", if = "round > 5", do = ["set n 1"] }
		b = { on = "round", do = ["add n 100"] }
		c = { on = "round", do = ["set n n * 2"] }`,
		"[triggers]\nb = false\n[triggers.a]\non = 'round'\ndo = 'set n 3'")
	sit(t, r, err).play("expect counter n 6")
}

func TestAQuestionKeepsTheRollBeforeIt(t *testing.T) {
	r, err := alone(`counters.n = {}
		questions.q = { text = "How many?", kind = "number" }
		turn.do = ["set n roll(d6) + ask(q) + roll(d6) + ask(q)"]`)
	sit(t, r, err).play("draw roll=4", "answer 10 roll=2", "answer 20", "expect counter n 36")
}

func TestStepsNestTwelveDeep(t *testing.T) {
	inline := "[turn]\ndo = " + strings.Repeat("[{ do = ", 11) + "['add n 1']" + strings.Repeat(" }]", 11)
	headed := ""
	for depth := 1; depth <= 11; depth++ {
		headed += "[[turn" + strings.Repeat(".do", depth) + "]]\nif = 'n < 5'\n"
	}
	for _, text := range []string{inline, headed + "do = ['add n 1']"} {
		r, err := alone("counters.n = {}\n" + text)
		sit(t, r, err).play("draw", "expect counter n 1")
	}
	_, err := alone("counters.n = {}\n" + headed + "do = ['add m 1']")
	wantError(t, err, `pack.toml:24: column 12: unknown counter "m"`)
}

func TestRunawaysFailAndChangeNothing(t *testing.T) {
	sums := strings.Repeat("sum(s, ", 18) + "1" + strings.Repeat(")", 18)
	for _, text := range []string{
		"do = ['add n 1', 'order a'] }\norders.a = { do = 'order a' }",
		"do = ['add n 1', 'order a'] }\n" +
			"orders.a = { if = 'n < 99', do = ['add n 1', 'order a', 'add n -1', 'order a'] }",
		"while = 'round > 0', do = ['add n 1', 'say {n}'] }",
		"repeat = 999999999, pick = 's', prefer = ['most n'], do = ['add n roll(d6)', 'draw d'] }",
		"do = ['add n 1', 'say {1 / (round - 1)}'] }",
		"do = ['add n 1', 'say {" + sums + "}'] }",
	} {
		r, err := alone("counters.n = {}\nsets.s = { a = {}, b = {}, c = {} }\ndecks.d.cards.x = {}\nturn = { " + text)
		tb := sit(t, r, err)
		for _, g := range []*game.Game{tb.Game, tb.Fork()} { // with a narrator, and with none
			before := g.State()
			err := g.Do(&rules.Draw{})
			line := fmt.Sprintf("pack.toml:%d", 4+strings.Count(text, "\n"))
			if err == nil || !strings.Contains(err.Error(), line) || g.State() != before {
				t.Errorf("%s\n gave %v, or changed the game", text, err)
			}
		}
	}
}

func TestWeightsGiveTheOdds(t *testing.T) {
	r, err := alone(`sets.s = { never = { odds = 0 }, rare = { odds = 1 }, often = { odds = 3 } }
		counters.n = { per = "s", quiet = true }
		turn = { repeat = 4000, pick = "s", weight = "odds", do = ["add n 1"] }`)
	tb := sit(t, r, err)
	tb.play("draw")
	got := tb.Store()[r.Program.Counter("n").Cell:][:3]
	if got[0] != 0 || got[1] < 900 || got[1] > 1100 || got[1]+got[2] != 4000 {
		t.Errorf("weights of 0, 1 and 3 were picked %v times", got)
	}
}

func BenchmarkRunaway(b *testing.B) {
	r, err := alone("counters.n = {}\nturn = { while = 'round > 0', do = ['add n 1', 'say {n}'] }")
	for b.Loop() {
		_ = sit(b, r, err).Do(&rules.Draw{})
	}
}
