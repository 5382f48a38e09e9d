package tui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"invader/internal/prefs"
	"invader/packs"
)

func firstStart(t *testing.T) *driver {
	freshUser(t)
	return drive(t, newApp(nil, nil))
}

// toGalaxy takes the defaults up to the galaxy's screen.
func (d *driver) toGalaxy() {
	for range 8 {
		if strings.Contains(d.screen, "Start the game") {
			return
		}
		d.press("enter")
	}
	d.Fatalf("no galaxy:\n%s", d.screen)
}

func TestEnterAloneReachesACard(t *testing.T) {
	for i := range packs.Names() {
		for range 3 {
			d := firstStart(t)
			d.press(strings.Repeat("down ", i))
			d.within(8, "the first card", func() {
				for d.presses < 20 && (d.talk.Session.History == nil || d.talk.Session.History.Game.Played == 0) {
					d.press("enter")
					d.fits()
				}
			})
		}
	}
}

func TestTheLastChoicesAreRemembered(t *testing.T) {
	d := firstStart(t)
	d.press("enter")
	d.choose("Zerg")
	d.choose("Two-step")
	d.choose("Brood War")
	d.press("enter")
	d.choose("Protoss")
	d.sees("Classic: Goes by the book")
	d.choose("Rusher")
	d.toGalaxy()
	d.press("enter o")
	d.choose("Your emblem")
	d.press("Z enter")
	d.choose("Your colour")

	d = drive(t, newApp(nil, nil))
	d.choose("Set up a new game")
	d.toGalaxy()
	d.press("enter")
	if with := d.talk.Game.Rules.With; !slices.Equal(with, []string{"brood-war", "two-step-depletion"}) {
		t.Fatalf("the rules are %v", with)
	}
	if named := d.talk.Game.Rules.Commanders; !slices.Equal(named, []string{"protoss:rusher"}) {
		t.Fatalf("the commanders are %v", named)
	}
	if d.sees("Z Zerg"); d.talk.Prefs.Badges["player"].Colour != "#e5534b" {
		t.Fatalf("the badges are %v", d.talk.Prefs.Badges)
	}
}

func TestHeadquartersOffersNoClassicCommander(t *testing.T) {
	d := firstStart(t)
	d.press("enter enter")
	d.choose("Headquarters")
	d.press("enter 1")
	d.lacks("Classic")
	d.choose("Turtle")
	d.toGalaxy()
	d.press("enter")
	d.sees("Turtle calm")
}

func TestAGalaxyOnTheTableIsEntered(t *testing.T) {
	d := firstStart(t)
	d.toGalaxy()
	d.choose("Name the planets")
	d.choose("Halcyon")
	d.choose("Braken")
	d.choose("Abaddon")
	d.press("enter")
	d.choose("Routes and paths")
	d.choose("Halcyon to Abaddon")
	d.choose("Paths to Braken")
	d.press("enter")
	d.choose("Choose your home")
	d.press("e")
	d.sees("›1 Start the game")
	d.choose("Enter a game under way")
	want := "planets=halcyon:1,braken:2,abaddon:1 routes=halcyon+braken,halcyon+abaddon,braken+abaddon home=braken.2"
	if typed := d.lastCommand().Typed; !strings.Contains(typed, want) {
		t.Fatalf("the game began with %q", typed)
	}
	d.sees("Enter your game")
	d.press("c tab down right")
	d.expect("round 2")
}

func TestAGalaxyWithNothingToScoreIsRefused(t *testing.T) {
	d := firstStart(t)
	d.toGalaxy()
	d.choose("Name the planets")
	d.choose("Bhekar Ro")
	d.press("enter")
	d.sees("no conquest points to score", "Which planets")
}

func TestBadPreferencesAreSetAside(t *testing.T) {
	for text, bad := range map[string]bool{
		"\uFEFF{\r\n\"own_dice\": true}": false, "": false, "null": false,
		`{"choices": {"starcraft": null}, "pack": "gone"}`:                                              false,
		`{"choices": {"starcraft": {"player": "x", "with": ["gone"], "commanders": {"zerg": "gone"}}}}`: false,
		"{": true, `{"own_dice": 3}`: true, `{"badges": {"player": {"emblem": "\u001b[2J"}}}`: true,
		`{"badges": {"zerg": {"colour": "red"}}}`: true,
	} {
		freshUser(t)
		if os.MkdirAll(filepath.Dir(prefs.Path()), 0o750) != nil ||
			os.WriteFile(prefs.Path(), []byte(text), 0o600) != nil {
			t.Fatal("cannot write the preferences")
		}
		d := drive(t, newApp(nil, nil))
		if said := strings.Contains(d.text(), "is set aside"); said != bad {
			t.Errorf("%q:\n%s", text, d.screen)
		}
		d.toGalaxy()
		d.press("enter")
		d.sees("Round 1")
	}
}

func TestSetUpSaysHowHardEachChoiceIs(t *testing.T) {
	d := firstStart(t)
	d.press("enter enter")
	d.sees("difficulty, much harder")
	d.sees("house rule, much easier")
	d.press("enter 1")
	d.sees("Mastermind (much harder): ")
}
