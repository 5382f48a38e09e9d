package tui

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"invader/internal/board"
	"invader/internal/prefs"
)

func TestSixteenColoursAreChosen(t *testing.T) {
	d := playing(t, opening, "card terran:build")
	for _, background := range []prefs.Background{"", prefs.Light, prefs.Dark} {
		d.talk.Prefs.Background = background
		d.send(tea.ColorProfileMsg{Profile: colorprofile.ANSI})
		if l := d.look; l.title.GetForeground() == l.bad.GetForeground() || !l.bar.GetReverse() {
			t.Errorf("on a %q background, titles look like errors or the bar has colours", background)
		}
		if regexp.MustCompile(`[34]8;[25];`).MatchString(d.View().Content) {
			t.Errorf("on a %q background, a colour is left to be rounded", background)
		}
	}
}

// framed checks that each line fills the window, whether a terminal measures by character or by cluster.
func (d *driver) framed() {
	d.Helper()
	for line := range strings.SplitSeq(d.screen, "\n") {
		if ansi.StringWidth(line) != d.width || ansi.StringWidthWc(line) != d.width {
			d.Fatalf("the width of %q is in doubt", line)
		}
	}
}

func TestEmojiEmblemsKeepTheFrames(t *testing.T) {
	d := playing(t, opening)
	for emblem, drawn := range map[string]string{
		"❤\ufe0f": "❤", "👩\u200d🚀": "👩", "🇫🇷": "FR", "👍🏽": "👍", "1\ufe0f\u20e3": "1", "🏳\ufe0f\u200d🌈": "🏳",
	} {
		d.talk.Prefs.Badges["player"] = prefs.Badge{Emblem: emblem}
		d.resize(minWidth, minHeight)
		d.framed()
		d.sees(drawn + " ⌂ your units")
	}
}

// The setting is read as a program starts, so the test starts itself again with it.
func TestEastAsianWidthsKeepTheFrames(t *testing.T) {
	if os.Getenv("RUNEWIDTH_EASTASIAN") == "" {
		t.Setenv("RUNEWIDTH_EASTASIAN", "1")
		if out, err := exec.Command(os.Args[0], "-test.run="+t.Name()).CombinedOutput(); err != nil {
			t.Fatalf("%s", out)
		}
		return
	}
	d := playing(t, opening+" with=headquarters", "autoplay 6")
	for _, key := range []string{"space", "?", "esc", "c", "esc", "o", "esc", "l"} {
		d.press(key)
		d.framed()
		for _, r := range d.screen {
			if ansi.StringWidth(string(r)) > 1 {
				t.Fatalf("%c takes two cells:\n%s", r, d.screen)
			}
		}
	}
}

func TestAShortNameStandsForOneKind(t *testing.T) {
	s := playing(t, opening).scene()
	for i, title := range []string{"Éclair", "Eclat", "重装甲兵", "重装騎兵", "Heavy Tank", "Hover Tank", "Queen Mother"} {
		s.at.Units[i].Title = title
	}
	meant := map[string]string{}
	for u := range board.Unit(len(s.at.Units)) {
		for n := 2; n < 12; n++ {
			short, title := s.unitName(u, n), s.at.Units[u].Title
			if other, ok := meant[short]; ok && other != title {
				t.Errorf("%s is both %s and %s", short, other, title)
			}
			meant[short] = title
		}
	}
	for short, title := range map[string]string{"Sco": "", "Scour": "Scourge", "Écl": "", "重装": "", "重装甲": "重装甲兵"} {
		if meant[short] != title {
			t.Errorf("%s stands for %q, not %q", short, meant[short], title)
		}
	}
}

func TestCrowdedPlacesWrapWhereThereIsRoom(t *testing.T) {
	d := playing(t, opening, "set line path-4 zerg ultralisk*3 hydralisk*2 zergling scourge",
		"set area pridewater.1 zerg ultralisk hydralisk zergling scourge")
	d.sees("3 Ultralisks,", "2 Hydralisks,", "Ultralisk,")
	if n := strings.Count(d.screen, "Scourge"); n < 2 {
		t.Errorf("a name is cut:\n%s", d.screen)
	}
	s := d.scene()
	if got := s.force(s.at.Line(3).Units(), 10); got != "3Ul 2Hy +2" {
		t.Errorf("in 10 cells the line is %q", got)
	}
}
