package tui

import (
	"fmt"
	"image"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"invader/internal/board"
	"invader/internal/layout"
	"invader/rules/lang"
)

const lanes = `[areas]
town = {}
hill = {}
wood = {}
shore = {}
[lanes]
high = { areas = ["hill", "wood", "town"] }
low = { areas = ["shore", "town"] }
[sets.bands]
wolves = {}
crows = {}
[counters]
lair = { per = "bands", start_in = ["wood", "shore"] }
gold = { start = 1, max = 4 }
fear = { max = 5 }
[actions.chase]
choose = { band = "bands" }
hint = "they flee"
cost = { gold = 1 }
do = ["set lair hill"]
[actions.pray]
if = "fear > 0"
do = ["add fear -1"]
[turn]
do = ["add fear 1"]
[endings]
panic = { if = "fear >= 5", result = "lost" }
`

func TestLanesRunToTheirEnd(t *testing.T) {
	d := playing(t, packOf(t, lanes))
	for _, lane := range []string{`│─+►│ +Wolves +│─+►│`, `Crows +│─+►│`, `Hill─+╮ +╭─+Wood─+╮ +╭─+Town`} {
		if !regexp.MustCompile(lane).MatchString(d.screen) {
			t.Errorf("no %s in:\n%s", lane, d.screen)
		}
	}
}

func TestAnActionIsChosenOnTheMapOrSaysWhyNot(t *testing.T) {
	d := playing(t, packOf(t, lanes))
	d.sees("1 Chase… they flee 1 gold", "2 Pray: not now")
	d.press("2")
	d.sees("the fear is more than 0")
	d.press("1")
	d.sees("1 Wood", "2 Shore")
	d.press("2")
	d.expect("counter lair crows hill", "counter gold 0")
	d.sees("1 Chase: that costs 1 gold", "You can do no more")
	d.press("enter enter")
	d.sees("Round 3")
	d.lacks("Fear!")
	d.press("enter")
	d.sees("Fear!")
}

func TestSkippingWhatHappenedKeepsTheTurn(t *testing.T) {
	d := playing(t, packOf(t, strings.Replace(lanes, `"add fear 1"`, `{ repeat = 30, do = ["say Dusk."] }`, 1)))
	d.press("enter")
	d.sees("n skips.")
	d.press("n")
	d.expect("played 1")
	d.sees("To end your turn")
}

func TestAGameThatIsAllHereEndsUnchecked(t *testing.T) {
	d := playing(t, packOf(t, lanes), "set counter fear 4")
	d.press("enter enter")
	d.sees("Defeat", "Start a new game")
}

func TestAFigureIsCorrectedOnTheMap(t *testing.T) {
	d := playing(t, packOf(t, lanes))
	d.press("c")
	d.choose("Lair")
	d.choose("Crows")
	d.choose("Wood")
	d.expect("counter lair crows wood")
}

func TestAPackThatKeepsNothingHasNoEmptyHalf(t *testing.T) {
	d := playing(t, packOf(t, "[turn]\ndo = [\"say Hello.\"]\n"), "draw")
	if !strings.Contains(d.screen, "\n ›□ Hello.") {
		t.Errorf("the checklist is not at the left of:\n%s", d.screen)
	}
}

func TestNoBoardWordInAGameWithout(t *testing.T) {
	foreign := regexp.MustCompile(`(?i)planet|faction|battle|galaxy|commander|\bunits?\b|regroup after|\bbase\b`)
	for _, pack := range []string{"keep", "wildfire"} {
		d := playing(t, "new seed=1 pack="+pack, "draw", "regroup", "draw")
		d.resize(120, 60)
		for _, keys := range []string{"", "?", "v", "c", "m", "o", "k", "l", "f", "j", ":", ": h e l p enter"} {
			d.press(keys)
			if word := foreign.FindString(d.screen); word != "" {
				t.Errorf("%s says %q after %q:\n%s", pack, word, keys, d.screen)
			}
			for len(d.pages) > 0 || d.talk.Depth() > 1 {
				d.press("esc")
			}
		}
	}
}

// traced is the links that an eye finds by following each line out of each tile.
func traced(c *chart) []board.Areas {
	links := make([]board.Areas, len(c.tiles))
	for a, tile := range c.tiles {
		for _, exit := range c.exits(tile) {
			at, way := exit.at.Add(exit.way), exit.way
			for at.In(c.bounds) && c.owners[c.index(at)] == 0 && c.wires[c.index(at)].ways&wayBit(way.Mul(-1)) != 0 {
				for _, turn := range []image.Point{way, {way.Y, way.X}, {-way.Y, -way.X}} {
					if c.wires[c.index(at)].ways&wayBit(turn) != 0 {
						way = turn
						break
					}
				}
				at = at.Add(way)
			}
			if at != exit.at.Add(exit.way) && at.In(c.bounds) && c.owners[c.index(at)] != 0 {
				b := board.Area(c.owners[c.index(at)] - 1)
				links[a].Add(b)
				links[b].Add(board.Area(a))
			}
		}
	}
	return links
}

func TestTheLinesAreTheLinks(t *testing.T) {
	luck := rand.New(rand.NewPCG(1, 0))
	for _, n := range []int{2, 5, 9, 16, 24, 40, 64} {
		m := &lang.Map{Links: make([]board.Areas, n)}
		for a := range n {
			m.Areas = append(m.Areas, fmt.Sprint("valley-", a))
			for range 1 + luck.IntN(2) {
				b := (a + 1 + luck.IntN(n-1)) % n
				m.Links[a].Add(board.Area(b))
				m.Links[b].Add(board.Area(a))
			}
		}
		for _, size := range []image.Point{{80, 23}, {140, 44}} {
			c := newChart(&lang.Program{Map: m}, layout.Of(m), true, size.X, size.Y)
			seen := traced(c)
			for _, w := range c.wires {
				for a := range w.ends.All() {
					if w.sign != "" {
						seen[a] |= w.ends & m.Links[a]
					}
				}
			}
			for _, l := range c.undrawn {
				seen[l[0]].Add(l[1])
				seen[l[1]].Add(l[0])
			}
			for a := range n {
				if seen[a] != m.Links[a] {
					t.Errorf("of %d areas in %v, number %d shows the links %b, not %b", n, size, a, seen[a], m.Links[a])
				}
			}
		}
	}
}
