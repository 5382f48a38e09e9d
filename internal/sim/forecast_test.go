package sim

import (
	"math"
	"slices"
	"strings"
	"testing"

	"invader/internal/game"
	"invader/internal/history"
	"invader/packs"
	"invader/rules/event"
)

// smallDeck has an attack, a research, and cards that only name the player's race.
// A marine beats a zergling and lives on 4 to 6 against 1 to 4: one time in three.
const smallDeck = `[deck.cards]
replace = true
attack = { orders = ["terran:attack"], buildings = ["A", "B"] }
research = { orders = ["terran:research"], buildings = ["A", "B"] }
a = { orders = ["zerg:build"], buildings = ["A", "B"] }
b = { orders = ["zerg:build"], buildings = ["A", "B"] }
c = { orders = ["zerg:build"], buildings = ["A", "B"] }
d = { orders = ["zerg:build"], buildings = ["A", "B"] }
other = { orders = ["protoss:build"], buildings = ["A", "B"] }
[combat.marine]
replace = true
1-3 = { attack = 1, health = 5 }
4-6 = { attack = 5, health = 5 }
[combat.zergling]
replace = true
1-4 = { attack = 1, health = 5 }
5-6 = { attack = 5, health = 5 }
`

const galaxyStart = " planets=chau-sara:2,braken:1,pridewater:2 home=braken.1 pick=path-1,path-4"

func smallGame(t *testing.T, commands ...string) *history.History {
	return play(t, `new player=zerg seed=1 with="`+withText(t, smallDeck).With[0]+`"`+galaxyStart, commands...)
}

func TestTheForecastAgreesWithExactOdds(t *testing.T) {
	lone := []string{"set line path-1 terran marine", "set area chau-sara.1 player zergling"}
	camp := []string{"set area chau-sara.1 terran marine", "set area chau-sara.2 terran marine",
		"set base chau-sara.1 terran"}
	for name, c := range map[string]struct {
		commands []string
		want     []Threat // for the first areas; nothing befalls the rest
	}{
		"a line picks among three areas": {append(lone, "set deck attack a b c d"), []Threat{
			{Chances{Attacked: 1. / 15, Taken: 1. / 45}, Chances{Attacked: 4. / 15, Taken: 4. / 45}},
			{Chances{Taken: 1. / 15}, Chances{Taken: 4. / 15}},
			{Chances{Taken: 1. / 15}, Chances{Taken: 4. / 15}},
		}},
		"a base forces the attack": {append(lone, "set base chau-sara.3 terran", "set deck attack a b c"), []Threat{
			{Chances{Attacked: 1. / 4, Taken: 1. / 12}, Chances{Attacked: 1, Taken: 1. / 3}},
		}},
		"research picks between two areas": {append(camp, "set deck research a b c d"), []Threat{
			{Chances{Depleted: 1. / 10}, Chances{Depleted: 4. / 10}},
			{Chances{Depleted: 1. / 10}, Chances{Depleted: 4. / 10}},
		}},
		"drawn cards do not come": {append(camp, "set deck a b c d"), nil},
	} {
		const futures = 20000
		h := smallGame(t, c.commands...)
		f := must(foresee(h.Game, estimateArmy(h), futures))(t)
		want := append(c.want, make([]Threat, len(f.Areas))...)
		for a, got := range f.Areas {
			flat := func(t Threat) []float64 {
				return []float64{t.Card.Attacked, t.Card.Taken, t.Card.Depleted, t.Round.Attacked, t.Round.Taken,
					t.Round.Depleted}
			}
			near := func(got, p float64) bool { return math.Abs(got-p) <= 4*math.Sqrt(p*(1-p)/futures) }
			if !slices.EqualFunc(flat(got), flat(want[a]), near) {
				t.Errorf("%s, area %d: %+v, want %+v", name, a, got, want[a])
			}
		}
	}
}

func TestTheForecastNeitherReadsNorMovesTheLuck(t *testing.T) {
	one, other := play(t, "new player=zerg seed=1"+galaxyStart), play(t, "new player=zerg seed=2"+galaxyStart)
	before := one.Game.State()
	lines := must(Foresee(one))(t).Lines()
	if one.Game.State() != before {
		t.Error("the forecast changed the game")
	}
	if got := must(Foresee(other))(t).Lines(); !slices.Equal(got, lines) {
		t.Errorf("the same position on another seed:\n%s\nand\n%s", strings.Join(lines, "\n"), strings.Join(got, "\n"))
	}
}

func TestUnlistedUnitsAreEstimatedFromBattles(t *testing.T) {
	taken := func(outcome string) float64 {
		h := play(t, "new player=terran seed=1"+galaxyStart)
		for range 3 {
			do(t, h, "set area chau-sara.1 player", "set base chau-sara.3 zerg", "set line path-1 zerg hydralisk*4",
				"card zerg:attack", outcome)
		}
		do(t, h, "set area chau-sara.1 player", "set area chau-sara.3 empty", "set line path-1 zerg hydralisk*4")
		f := must(Foresee(h))(t)
		if notes := strings.Join(f.Notes(), " "); !f.Guessed.Has(0) || !strings.Contains(notes, "3 battles") {
			t.Errorf("the notes are %q", notes)
		}
		return f.Areas[0].Round.Taken
	}
	if strong, weak := taken("battle won dead=hydralisk*4"), taken("battle lost"); strong+0.1 > weak {
		t.Errorf("the area falls %.2f of the time after three routs, and %.2f after three losses", strong, weak)
	}
}

func TestTheForecastWorksAnywhereInAGame(t *testing.T) {
	for _, pack := range []string{packs.Default, "garden"} {
		b := batchOf(t, game.Recipe{Pack: pack}, game.Random, 1)
		h := must(b.Match(1))(t).History
		for g := h.Game; !g.Over() && g.Played < 30; {
			if f := must(foresee(g, estimateArmy(h), 20))(t); len(f.Areas) != g.Areas.Len() ||
				f.battle != g.Battle.Open {
				t.Fatalf("%s: %+v", pack, f)
			}
			if g.Battle.Open {
				do(t, h, "battle won")
			} else {
				do(t, h, "draw")
			}
		}
		h.Game.Ending = event.WipedOut
		if _, err := Foresee(h); err == nil {
			t.Errorf("%s: a finished game has a forecast", pack)
		}
	}
}

func TestPercentKeepsCertaintyApart(t *testing.T) {
	for p, want := range map[float64]string{0: "0%", 0.004: "<1%", 0.374: "37%", 0.996: ">99%", 1: "100%"} {
		if got := Percent(p); got != want {
			t.Errorf("%v is %s, want %s", p, got, want)
		}
	}
}
