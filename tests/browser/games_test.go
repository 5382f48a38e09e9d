package browser

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"invader/tui"
)

// twin plays by taps, and notes the keys that a player of the full screen would press for the same.
type twin struct {
	phone
	keys []string
	did  map[string]int
}

// sight is what the page shows, as far as a twin goes by it.
type sight struct {
	Kind, Title, Big, Standing string
	Options                    []int    // those that can be chosen
	Areas, Free, Invaded       []string // by id
	Offered                    []string
	Default                    int
}

const look = `(() => {
	const all = (selector) => [...document.querySelectorAll(selector)];
	const names = (selector) => all(selector).map((e) => e.dataset.name);
	const numbers = (selector) => names(selector).map((name) => Number(name.slice("option ".length)));
	const text = (selector) => document.querySelector(selector)?.innerText ?? "";
	return {
		kind: document.body.dataset.kind, title: text("#title"), big: text(".big"), standing: text(".standing"),
		options: numbers('main :not(.barred) > [data-name^="option "]:not(.barred)'),
		default: numbers("[data-default]")[0] ?? 0,
		areas: names(".area"), free: names(".area:not(.held)"), offered: names(".offered"),
		invaded: names('.area[aria-label*=" has "]'),
	};
})()`

func (t *twin) both(what, keys string, taps ...string) {
	t.Helper()
	t.did[what]++
	t.keys = append(t.keys, strings.Fields(keys)...)
	t.tap(taps...)
	if refusal := value[string](t.phone, `document.querySelector(".refusal")?.innerText ?? ""`); refusal != "" {
		t.Fatalf("%s was refused: %s", what, refusal)
	}
}

// option chooses one by the arrows in the terminal, and on the page by its name.
func (t *twin) option(what string, s sight, i int, name string) {
	t.both(what, strings.Repeat("up ", s.Default)+strings.Repeat("down ", i)+"enter", name)
}

func optionName(i int) string { return fmt.Sprint("option ", i) }

func areaKey(s sight, id string) string { return string(rune('a' + slices.Index(s.Areas, id))) }

// play answers until the game is over, and checks that the terminal's keys make the same save.
func (t *twin) play(answer func(s sight), wanted ...string) {
	const longest = 400
	for answers := 0; ; answers++ {
		t.fits()
		s := value[sight](t.phone, look)
		if s.Title == "Victory" || s.Title == "Defeat" {
			break
		}
		if answers == longest {
			t.Fatalf("the game does not end, after %v:\n%s", t.did, t.text())
		}
		answer(s)
	}
	t.Log(t.did)
	for _, what := range wanted {
		if t.did[what] == 0 {
			t.Errorf("the game had no %s", what)
		}
	}
	byTaps := lastSave(t)
	freshUser(t)
	screen := tui.Model(func() uint64 { return seed })
	screen.Update(tea.WindowSizeMsg{Width: 160, Height: 100}) // so that every checklist is one page
	codes := map[string]rune{"enter": tea.KeyEnter, "up": tea.KeyUp, "down": tea.KeyDown, "backspace": tea.KeyBackspace}
	for _, key := range t.keys {
		press := tea.KeyPressMsg{Code: rune(key[0]), Text: key}
		if code, ok := codes[key]; ok {
			press = tea.KeyPressMsg{Code: code}
		}
		screen.View()
		screen.Update(press)
	}
	if byKeys := lastSave(t); byKeys != byTaps {
		t.Fatalf("the saves differ, of %d and %d bytes, at\n%s", len(byTaps), len(byKeys), screen.View().Content)
	}
}

func twinAt(t *testing.T, pack string) *twin {
	freshUser(t)
	p := open(t, serve(t))
	return &twin{phone: p, keys: []string{strconv.Itoa(p.choose(pack) + 1)}, did: map[string]int{}}
}

// usual takes the big button, or else the question's default.
func (t *twin) usual(s sight) {
	if s.Big != "" {
		t.both("big button", "enter", "enter")
	} else {
		t.option("default", s, s.Default, optionName(s.Default))
	}
}

func TestAWholeGameOfStarCraft(test *testing.T) {
	t := twinAt(test, "Starcraft")
	t.play(func(s sight) {
		switch {
		case s.Kind == "turn":
			t.order(s)
		case s.Kind == "force" && s.Title == "Who died?":
			t.both("casualty", "1 enter", "option 0", "enter")
		case s.Kind == "force":
			t.both("muster", "backspace 1 1 enter", "clear", "option 0", "option 0", "enter")
		case s.Kind == "card":
			t.tapOn(".keypad :nth-child(8)")
			t.tapOn(".keypad :nth-child(6)")
			t.both("combat card", "7 6 enter", "enter")
		case strings.HasPrefix(s.Title, "Battle for"):
			way := t.did["battle"] % 2
			t.option("battle", s, way, optionName(way))
		default:
			t.usual(s)
		}
	}, "card", "take", "attack", "undo", "casualty", "muster", "combat card", "End card")
}

// order gives the player one thing to do before each card.
func (t *twin) order(s sight) {
	cards, moved := t.did["card"], t.did["take"]+t.did["attack"]+t.did["undo"]+t.did["wait"]
	switch {
	case s.Big == "Regroup" && cards > 12 && t.did["End card"] < cards/4-3:
		t.both("End card", "e", "menu", "endcard")
	case !strings.HasPrefix(s.Big, "Card"):
		t.usual(s)
	case moved > cards:
		t.both("card", "enter", "enter")
	case cards == 5:
		t.both("undo", "u r", "undo", "redo")
	case cards%3 == 2 && len(s.Invaded) > 0:
		t.both("attack", "a "+areaKey(s, s.Invaded[0]), s.Invaded[0], "attack")
	case cards%3 == 0 && len(s.Free) > 0:
		t.both("take", "t "+areaKey(s, s.Free[0]), s.Free[0], "take")
	default:
		t.both("wait", "")
	}
}

func TestAWholeGameOfWildfire(test *testing.T) {
	t := twinAt(test, "Wildfire")
	t.play(func(s sight) {
		turn := t.did["action"] + t.did["big button"]
		switch {
		case s.Kind == "turn" && len(s.Options) > 0 && turn%3 != 0:
			i := s.Options[turn%len(s.Options)]
			t.both("action", strconv.Itoa(i+1), optionName(i))
		case len(s.Offered) == len(s.Options) && len(s.Offered) > 0:
			// Options come in the map's order, unless they are crews.
			first := value[string](t.phone, `document.querySelector(".option").innerText`)
			there := func(id string) bool { return strings.Contains(strings.ToLower(first), id) }
			if i := slices.IndexFunc(s.Offered, there); i >= 0 {
				t.option("tap on the map", s, 0, s.Offered[i])
				return
			}
			t.usual(s)
		default:
			t.usual(s)
		}
	}, "action", "tap on the map")
}
