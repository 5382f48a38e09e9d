package games

import (
	"flag"
	"log"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/adrg/xdg"

	"invader/dice"
	"invader/internal/ai/commander"
	"invader/internal/ai/staff"
	"invader/internal/game"
	"invader/internal/notation"
	"invader/packs"
)

var effort = flag.Int("effort", 1, "play this many times as many games")

// TestMain hides the user's own packs and overlays.
func TestMain(m *testing.M) {
	empty, err := os.MkdirTemp("", "invader-games")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(empty)
	xdg.ConfigHome = empty
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// recipes is each built-in pack: bare, with each overlay, with all but the difficulties at
// once, and with each commander, in and out of headquarters.
func recipes() (all []game.Recipe) {
	for _, name := range packs.Names() {
		pack := must(packs.Find(name))
		all = append(all, game.Recipe{Pack: name})
		var together []string
		for _, id := range pack.OverlayNames() {
			overlay := must(pack.Overlay(id))
			all = append(all, game.Recipe{Pack: name, With: strings.Fields(overlay.Needs + " " + id)})
			if !overlay.IsLevel() && overlay.Kind != packs.Edition {
				together = append(together, id)
			}
		}
		if !pack.HasBoard() { // so it has no commanders
			pack.Close()
			continue
		}
		all = append(all, game.Recipe{Pack: name, With: together})
		for _, c := range pack.Commanders() {
			if c.ID != commander.Classic {
				all = append(all,
					game.Recipe{Pack: name, Commanders: []string{c.ID}},
					game.Recipe{Pack: name, Commanders: []string{c.ID},
						With: []string{"headquarters", "testdata/busy-headquarters.toml"}})
			}
		}
		odd := []string{"testdata/slow-thinker.toml", "player:raider"}
		all = append(all, game.Recipe{Pack: name, Commanders: odd},
			game.Recipe{Pack: name, Commanders: odd, With: []string{"headquarters"}})
		pack.Close()
	}
	return append(all, game.Recipe{With: []string{"../language/your-side.toml"}})
}

var ruleSets = sync.OnceValue(func() (all []*game.Rules) {
	for _, recipe := range recipes() {
		all = append(all, must(packs.Load(recipe)))
	}
	return all
})

// share cuts down a number of games for a short run, and for commanders, who take longer over each.
func share(r *game.Rules, games int) int {
	if testing.Short() {
		games = max(1, games/8)
	}
	switch {
	case staff.RosterOf(r).Classic():
		return games
	case slices.ContainsFunc(staff.RosterOf(r).ByFaction,
		func(p *commander.Preset) bool { return p != nil && p.LookAhead.Given() }):
		return max(1, games/100)
	}
	return max(1, games/8)
}

// leftOut tells whether a short run spares a test one of the rule sets. Tests take turns, by their names.
func leftOut(t *testing.T, ruleSet int) bool {
	const oneIn = 4
	return testing.Short() && (ruleSet+len(t.Name()))%oneIn != 0
}

// everyGame runs a check on its share of so many games under each rule set. No two have the same seed.
func everyGame(t *testing.T, games int, check func(*match)) {
	games *= *effort
	for i, r := range ruleSets() {
		if leftOut(t, i) {
			continue
		}
		name := strings.Join(slices.Concat([]string{r.Pack}, r.Commanders, r.With), "+")
		t.Run(strings.NewReplacer("testdata/", "", ".toml", "").Replace(name), func(t *testing.T) {
			t.Parallel()
			for n := range share(r, games) {
				check(newMatch(t, r, i*games+n))
			}
		})
	}
}

// match is one game of a rambler's.
type match struct {
	rambler
	t      testing.TB
	script []string // the commands that were accepted
}

func newMatch(t testing.TB, r *game.Rules, seed int) *match {
	return &match{rambler: rambler{Game: game.New(r), luck: dice.Stream(seed)}, t: t}
}

// fail stops the test with a script that leads to the fault.
func (m *match) fail(format string, args ...any) {
	m.t.Helper()
	m.t.Log("\n" + strings.Join(m.script, "\n"))
	m.t.Fatalf(format, args...)
}

// longestGame is far more commands than any game that ends can take.
const longestGame = 5000

// play plays to the end, and calls after with each command that is accepted.
func (m *match) play(after func(game.Command)) {
	m.t.Helper()
	text := m.opening()
	defer func() {
		if fault := recover(); fault != nil {
			m.fail("`%s` panics: %v\n%s", text, fault, debug.Stack())
		}
	}()
	for range longestGame {
		before := m.State()
		c, err := notation.ParseText(m.Game, text)
		if err == nil {
			err = m.Apply(c)
		}
		switch {
		case err == nil:
			m.script = append(m.script, notation.Spell(m.Game, c))
			after(c)
		case m.script == nil:
			m.fail("%s: %v", text, err)
		default:
			m.checkRefusal(text, err, &before)
		}
		if m.Over() {
			return
		}
		text = m.next()
	}
	m.fail("the game does not end")
}

func (m *match) checkRefusal(text string, err error, before *game.State) {
	m.t.Helper()
	if m.State() != *before {
		m.fail("`%s` was refused (%v), and changed the game", text, err)
	}
	m.checkWording(err.Error())
	if !strings.Contains(err.Error(), "; ") {
		m.fail("`%s` was refused with no fix: %v", text, err)
	}
}

func (m *match) checkWording(text string) {
	m.t.Helper()
	if text == "" || strings.ContainsAny(text, "{}") || strings.Contains(text, "%!") || strings.Contains(text, "  ") ||
		strings.Contains(text, " .") {
		m.fail("this is not filled in: %q", text)
	}
}

// run has another game take a command.
func (m *match) run(g *game.Game, text string) game.Command {
	m.t.Helper()
	c, err := notation.ParseText(g, text)
	if err == nil {
		err = g.Apply(c)
	}
	if err != nil {
		m.fail("%s: %v", text, err)
	}
	return c
}

// As in the program itself: loading packs makes much garbage.
func init() { debug.SetGCPercent(300) }
