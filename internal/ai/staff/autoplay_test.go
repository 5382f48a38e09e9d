package staff_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"invader/internal/game"
	"invader/internal/history"
	"invader/internal/notation"
	"invader/internal/script"
	"invader/packs"
	"invader/rules/event"
)

const autoplayOpening = "new player=zerg seed=7 " +
	"planets=chau-sara:2,braken:1,pridewater:2 home=braken.1 pick=path-1,path-4"

func autoplayed(t *testing.T, lines ...string) *script.Session {
	t.Helper()
	s := &script.Session{}
	for _, line := range lines {
		if _, err := s.Exec(line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	return s
}

func TestAutoplayKeepsTheRounds(t *testing.T) {
	autoplayed(t, autoplayOpening, "autoplay 3", "expect round 1", "expect cards 3", "autoplay 1", "expect round 2",
		"expect cards 0",
		"undo", "undo", "expect cards 0", "expect deck full", "! autoplay 0", "! autoplay skill=clever",
		"! autoplay 1 cards=1,2", "! autoplay 2 cards=1,1",
		"set rounds 900", "! autoplay", "set rounds 0", "autoplay",
		"expect rounds 10", "! expect result none", "! autoplay")
}

func TestAutoplayInPartsIsAutoplayAtOnce(t *testing.T) {
	for _, skill := range []string{" skill=steady", " skill=random"} {
		whole := autoplayed(t, autoplayOpening, "autoplay 9"+skill).History
		parts := autoplayed(t, autoplayOpening, "autoplay 2"+skill, "autoplay 4"+skill)
		save := filepath.Join(t.TempDir(), "game.save")
		if err := parts.History.Keep(save); err != nil {
			t.Fatal(err)
		}
		if err := parts.Close(); err != nil {
			t.Fatal(err)
		}
		h, err := history.Read(save)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := (&script.Session{History: h}).Exec("autoplay 3" + skill); err != nil ||
			h.Game.State() != whole.Game.State() {
			t.Errorf("%s: through a save the game differs (%v):\n%s", skill, err,
				strings.Join(notation.Show(h.Game), "\n"))
		}
	}
}

func TestAnExportOfAutoplayStatesItsLuck(t *testing.T) {
	h := autoplayed(t, autoplayOpening, "autoplay 5 skill=random", "autoplay").History
	lines, err := h.Export()
	if err != nil {
		t.Fatal(err)
	}
	if last := lines[2]; !strings.Contains(last, " cards=") || !strings.Contains(last, " roll=") ||
		!strings.Contains(last, " pick=") {
		t.Errorf("the last step is %q", last)
	}
	if again := autoplayed(t, lines...).History; again.Game.State() != h.Game.State() {
		t.Errorf("the export reaches another position:\n%s", strings.Join(lines, "\n"))
	}
}

func TestAFailedAutoplayChangesNothing(t *testing.T) {
	s := autoplayed(t, autoplayOpening)
	g := s.History.Game
	before := g.State()
	if err := g.Do(&game.Autoplay{Cards: 3, Drawn: []int{0, 1, 0}}); err == nil || g.State() != before {
		t.Errorf("error %v; unchanged: %t", err, g.State() == before)
	}
}

func TestAutoplayStartsFromALeadersForce(t *testing.T) {
	g := autoplayed(t, autoplayOpening).History.Game
	var placed []string
	g.Trace(func(c game.Command) error {
		placed = append(placed, notation.Spell(g, c))
		return nil
	})
	if err := g.Do(&game.Autoplay{Cards: 1}); err != nil {
		t.Fatal(err)
	}
	homes := []string{"set area braken.1 player hydralisk*2 zergling*2",
		"set area braken.1 player hydralisk zergling*3"}
	if !slices.Contains(homes, placed[0]) || placed[1] != "set area braken.2 player zergling" {
		t.Errorf("it began with %q", placed[:2])
	}
}

func TestAutoplayTakesOverAGameInAnyState(t *testing.T) {
	for name, lines := range map[string][]string{
		"unlisted units":  {"draw", "set area pridewater.1 player", "set area braken.3 player"},
		"defending":       {"set area chau-sara.2 player", "card terran:attack protoss:build pick=chau-sara.2"},
		"a bare base":     {"set base chau-sara.2 player", "card terran:attack pick=chau-sara.2"},
		"attacking":       {"set area braken.2 terran marine", "attack braken.2"},
		"half fought":     {"set area braken.2 terran marine*2", "attack braken.2 units=zergling*2", "battle play 5/5"},
		"a long round":    {"set cards 9"},
		"past the usual":  {"set round 14"},
		"nothing left":    {"set area braken.1 empty", "set base braken.1 none"},
		"two colours":     {"set area braken.1 player ultralisk*4"},
		"no figures left": {"set tile braken.3 gas 1 3 flying", "set area braken.3 player", "draw"},
	} {
		t.Run(name, func(t *testing.T) {
			g := autoplayed(t, slices.Concat([]string{autoplayOpening}, lines,
				[]string{"autoplay", "expect battle none"})...).History.Game
			if err := g.Engine.Audit(); err != nil || !g.Over() {
				t.Errorf("audit: %v; over: %t", err, g.Over())
			}
		})
	}
}

func TestAutoplayAllocatesNothing(t *testing.T) {
	book, err := packs.Load(game.Recipe{})
	if err != nil {
		t.Fatal(err)
	}
	for _, skill := range []game.Skill{game.Steady, game.Random} {
		g, start, toEnd := game.New(book), &game.Start{Seed: 4}, &game.Autoplay{Skill: skill}
		allocs := testing.AllocsPerRun(5, func() {
			if g.Do(start) != nil || g.Do(toEnd) != nil || g.Ending == event.NotOver {
				t.Fatal("the game did not end")
			}
		})
		if allocs > 0 {
			t.Errorf("%s allocates %v times a game", skill, allocs)
		}
	}
}
