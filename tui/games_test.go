package tui

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/exp/teatest/v2"

	"invader/internal/board"
	"invader/internal/dialogue"
	"invader/internal/game"
	"invader/internal/narrate"
	"invader/internal/sim"
	"invader/packs"
	"invader/rules"
)

// openings is a `new` line for each playable faction of each pack.
func openings(t *testing.T) (lines []string) {
	for _, pack := range packs.Names() {
		r, err := packs.Load(game.Recipe{Pack: pack})
		if err != nil {
			t.Fatal(err)
		}
		for i, f := range r.Factions {
			if f.Playable {
				lines = append(lines,
					fmt.Sprintf("new pack=%s player=%s seed=%d rounds=%d", pack, f.ID, i+1, r.UsualRounds))
			}
		}
	}
	return lines
}

// TestWholeGames plays to the end by keys. Enter alone must bring every step on screen.
func TestWholeGames(t *testing.T) {
	freshUser(t)
	all := openings(t)
	all = append(all, all[0]+" with=headquarters", all[len(all)-1]+" with=headquarters")
	if testing.Short() {
		all = all[len(all)-1:]
	}
	for i, opening := range all {
		sizes := [][2]int{{80, 24}}
		if i == 0 && !testing.Short() {
			sizes = append(sizes, [2]int{160, 48})
		}
		for _, size := range sizes {
			t.Run(fmt.Sprint(opening, size), func(t *testing.T) {
				d := playing(t, opening)
				d.resize(size[0], size[1])
				p, pages := d.talk.Voice, 0
				for !p.Over() {
					card := d.playOn()
					if turned := d.readAll(); card {
						pages += turned
					}
				}
				if !p.Won() {
					d.press("enter")
				}
				d.press("enter")
				d.sees("Start a new game")
				t.Logf("%d cards, and %d further pages", p.Played, pages)
			})
		}
	}
}

// playOn takes the game one command on, and tells whether that was a card.
func (d *driver) playOn() (card bool) {
	p := d.talk.Voice
	switch played := p.Played; {
	case p.Battle.Open && p.Played%2 == 0:
		d.press("enter 2 tab enter")
	case p.Battle.Open:
		d.fightOut()
	case p.Dealt >= p.OrdersPerRound:
		d.press("enter")
	default:
		if free := p.Empty(); free != 0 && p.Dealt == 0 {
			d.press("t " + markOf(free.First().Place()))
		}
		if d.press("enter"); p.Played != played+1 {
			d.Fatalf("one key did not play one card:\n%s", d.screen)
		}
		return true
	}
	return false
}

func (d *driver) fightOut() {
	d.press("enter 1")
	if _, listing := d.top().(menu); listing {
		d.press("backspace 1 1 enter")
	}
	for d.talk.Fight != nil {
		d.fits()
		if d.playing() {
			d.press("8 8")
		}
		d.press("enter")
	}
}

// readAll turns the checklist's pages, and checks that they showed every step of the last command.
func (d *driver) readAll() (turned int) {
	shown := d.text()
	for d.fits(); len(d.talk.List.Unread()) > 0; turned++ {
		d.press("enter")
		d.fits()
		shown += d.text()
	}
	joined := strings.NewReplacer(" ", "").Replace // a line may break at a hyphen
	for _, e := range d.lastCommand().Entries {
		if e.Role == narrate.Step && !strings.Contains(joined(shown), joined(keyed(e.Text))) {
			d.Fatalf("%q was never shown:\n%s", e.Text, d.screen)
		}
	}
	d.lacks("↓ more")
	return turned
}

// foreignWords matches the usual terms that a pack has replaced.
func foreignWords(words *rules.Words) *regexp.Regexp {
	replaced := []string{`\x00`}
	for _, key := range []string{"galaxy", "planet", "area", "route", "path", "base", "unit", "building", "regroup",
		"deplete"} {
		if words.Say("{"+key+"}") != key {
			replaced = append(replaced, key)
		}
	}
	return regexp.MustCompile(`(?i)\b(` + strings.Join(replaced, "|") + `)s?\b`)
}

// TestAnyKeys presses working keys at random. No screen may crash, overflow, or speak in another pack's words.
func TestAnyKeys(t *testing.T) {
	freshUser(t)
	for i, opening := range openings(t) {
		t.Run(opening, func(t *testing.T) {
			if i%2 == 1 {
				opening += " with=headquarters"
			}
			d, luck := playing(t, opening, "autoplay 8"), rand.New(rand.NewPCG(1, uint64(i)))
			first, foreign := d.talk.Game, foreignWords(d.talk.Voice.Words)
			presses := 300
			if testing.Short() {
				presses = 25
			}
			for range presses {
				keys := slices.DeleteFunc(d.bindings(), func(b binding) bool { return b.is("f") && luck.IntN(5) > 0 })
				names := keys[luck.IntN(len(keys))].names
				if luck.IntN(4) == 0 {
					names = keys[0].names
				}
				d.press(names[luck.IntN(len(names))])
				if d.fits(); d.talk.Game != first {
					return // it has started another game
				}
				if word := foreign.FindString(d.screen); word != "" && d.speaksForThePack() {
					t.Fatalf("%q is not this pack's word:\n%s", word, d.screen)
				}
				if luck.IntN(50) == 0 {
					d.resize(minWidth+luck.IntN(2)*luck.IntN(120), minHeight+luck.IntN(2)*luck.IntN(40))
				}
			}
		})
	}
}

// speaksForThePack is false where the script language's own words or another pack's may show.
func (d *driver) speaksForThePack() bool {
	return d.notice == "" && d.typing == nil && d.prompt.Backdrop != dialogue.Start && d.prompt.Galaxy == nil
}

func TestAGalaxyTooLargeForTheWindowScrolls(t *testing.T) {
	freshUser(t)
	r, err := packs.Load(game.Recipe{})
	if err != nil {
		t.Fatal(err)
	}
	var planets []string
	for _, tile := range r.Tiles[:board.MaxPlanets] {
		planets = append(planets, tile.ID)
	}
	d := playing(t, "new player=zerg seed=1 planets="+strings.Join(planets, ","))
	d.press("c")
	d.sees("↓ more")
	d.press("up")
	d.fits()
	d.sees("↑ more", "├ "+r.Tiles[board.MaxPlanets-1].Title)
}

func match(t *testing.T) *sim.Match {
	freshUser(t)
	r, err := packs.Load(game.Recipe{})
	if err != nil {
		t.Fatal(err)
	}
	m, err := (&sim.Batch{Variants: []sim.Variant{{Rules: r}}, Seed: 1, Skill: game.Steady}).Match(1)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestWatchingByHand(t *testing.T) {
	m := match(t)
	d := drive(t, newWatch(m, time.Second))
	d.press("space right")
	d.sees("simulated", "space go on", "500ms")
	for !m.Over() {
		d.press("enter")
		d.fits()
	}
	d.sees(d.talk.Voice.Verdict())
	d.lacks("one card")
}

// TestTheProgramRuns goes through Bubble Tea itself, with its timers and goroutines.
func TestTheProgramRuns(t *testing.T) {
	w := &window{app: newWatch(match(t), 0)}
	program := teatest.NewTestModel(t, w, teatest.WithInitialTermSize(minWidth, minHeight))
	teatest.WaitFor(t, program.Output(), func(out []byte) bool { return bytes.Contains(out, []byte("researches")) },
		teatest.WithDuration(time.Minute))
	program.Send(tea.KeyPressMsg{Code: 'q', Text: "q"})
	program.WaitFinished(t, teatest.WithFinalTimeout(time.Minute))
}
