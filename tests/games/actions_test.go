package games

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"invader/internal/game"
	"invader/internal/notation"
	"invader/internal/script"
	"invader/packs"
	"invader/rules"
)

var ownGames = []string{"keep", "wildfire"}

// wins counts the simulated player's wins in some games.
func wins(t *testing.T, recipe game.Recipe, skill game.Skill, games int) (won int) {
	g := game.New(must(packs.Load(recipe)))
	for seed := range games {
		for _, move := range []rules.Move{&game.Start{Seed: uint64(seed)}, &game.Autoplay{Skill: skill}} {
			if err := g.Do(move); err != nil {
				t.Fatal(err)
			}
		}
		if g.Won() {
			won++
		}
	}
	return won
}

func TestSkillAndDifficultyTell(t *testing.T) {
	if testing.Short() {
		t.Skip("plays 800 games")
	}
	for _, pack := range ownGames {
		play := func(skill game.Skill, with ...string) int {
			return wins(t, game.Recipe{Pack: pack, With: with}, skill, 100)
		}
		random, hard := play(game.Random), play(game.Steady, "hard")
		usual, easy := play(game.Steady), play(game.Steady, "easy")
		if random >= hard || hard+5 > usual || usual+5 > easy {
			t.Errorf("%s: random wins %d, and steady %d on hard, %d as usual and %d on easy",
				pack, random, hard, usual, easy)
		}
	}
}

// A bet wins 3 coins on a 6 and otherwise loses 1. Were steady to see the dice coming, it would bet on the sixes.
func TestSteadyGoesByTheStandingAndCannotForeseeTheDice(t *testing.T) {
	dir := t.TempDir()
	err := os.WriteFile(filepath.Join(dir, "pack.toml"), []byte(`
		game = { name = "Fair", orders_per_round = 1, standing = "coins" }
		counters = { coins.start = 100, turns.start = 1 }
		turn.do = ["set turns 1"]
		[actions]
		bet = { cost = { turns = 1 }, do = [{ if = "roll(d6) == 6", do = ["add coins 3"], else = ["add coins -1"] }] }
		work = { cost = { turns = 1 }, do = ["add coins 2"] }
		idle = { do = ["add coins -1"] }`), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	m := newMatch(t, must(packs.Load(game.Recipe{Pack: dir})), 0)
	m.run(m.Game, "new seed=1")
	m.run(m.Game, "autoplay 30")
	if standing, ok := m.Engine.Standing(); !ok || standing != 160 {
		t.Errorf("the standing is %d after 30 turns, and should be 160", standing)
	}
}

func TestARefusedActionSaysWhy(t *testing.T) {
	for lines, want := range map[string]string{
		"act volley rams":                          "out of range: the Rams are not at a gate",
		"act build keep":                           "choose Moor Gate, Sea Gate, Main Gate or Postern",
		"set counter stores 1\nact build postern":  "that costs 2 stores, and you have 1 to spend",
		"set counter actions 0\nact sally reavers": "that costs 1 action, and you have none",
	} {
		var s script.Session
		err := s.Run("", strings.NewReader("new pack=keep seed=1\n"+lines), script.Text(new(strings.Builder)))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", lines, err, want)
		}
	}
}

func TestAHintGivesTheOdds(t *testing.T) {
	m := newMatch(t, must(packs.Load(game.Recipe{Pack: "keep"})), 0)
	m.run(m.Game, "new seed=1")
	for text, want := range map[string]string{
		"act sally rams": "33%", "act sally horsemen": "67%",
		"act volley horsemen": "100%", "act volley reavers": "83%",
	} {
		move := must(notation.ParseText(m.Game, text)).Move.(rules.Act)
		if hint := m.Engine.Machine().Hint(move.Move); !strings.HasPrefix(hint, want) {
			t.Errorf("%s: the hint is %q, and should start with %s", text, hint, want)
		}
	}
}

func TestUndoGoesBackThroughAWholeGame(t *testing.T) {
	for _, pack := range ownGames {
		m := newMatch(t, must(packs.Load(game.Recipe{Pack: pack})), 1)
		var states []game.State
		m.play(func(game.Command) { states = append(states, m.State()) })
		var s script.Session
		run := func(text string) {
			if err := s.Run("", strings.NewReader(text), script.Text(new(strings.Builder))); err != nil {
				t.Fatal(err)
			}
		}
		run(strings.Join(m.script, "\n"))
		for i := len(states) - 1; i > 0; i-- {
			if s.History.Game.State() != states[i] {
				m.fail("%s: undo does not come back to command %d", pack, i)
			}
			run("undo")
		}
	}
}
