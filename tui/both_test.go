package tui

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"invader/internal/board"
	"invader/internal/dialogue"
	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/plain"
	"invader/internal/prefs"
	"invader/packs"
	"invader/rules"
)

// twin plays by keys, and notes the lines that a player of the plain dialogue would type for the same.
type twin struct {
	*driver
	lines []string
	did   map[string]int
	moved int // one more than the cards played when the player last moved
}

func (t *twin) both(what, keys string, lines ...string) {
	t.Helper()
	t.did[what]++
	t.press(keys)
	t.lines = append(t.lines, lines...)
	if strings.Contains(t.notice, "! ") {
		t.Fatalf("%s was refused:\n%s", what, t.screen)
	}
}

// inPlain types lines from the start screen on, and gives what was said and the save.
func inPlain(t *testing.T, seed func() uint64, lines ...string) (said, save string) {
	freshUser(t)
	return typed(t, seed, lines...)
}

// typed is inPlain for the user that there is.
func typed(t *testing.T, seed func() uint64, lines ...string) (said, save string) {
	var out strings.Builder
	path := filepath.Join(t.TempDir(), "game.save")
	sitting, err := plain.Open(&out, path, seed)
	if err == nil {
		err = sitting.Run(strings.NewReader(strings.Join(lines, "\n") + "\n"))
	}
	if err != nil {
		t.Fatal(err)
	}
	return out.String(), contents(t, path)
}

func contents(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestBothFrontEndsMakeTheSameSaves(t *testing.T) {
	did, n := map[string]int{}, 0
	for _, pack := range packs.Names() {
		r, err := packs.Load(game.Recipe{Pack: pack})
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range r.Factions {
			for _, with := range []string{"", "Headquarters"} {
				n++
				if !f.Playable || testing.Short() && n%5 != 1 {
					continue
				}
				t.Run(fmt.Sprint(pack, " ", f.ID, " ", with), func(t *testing.T) {
					freshUser(t)
					seed := func() uint64 { return uint64(n) }
					tw := &twin{driver: drive(t, newApp(nil, seed)), did: did}
					tw.choose(r.Name)
					tw.choose(f.Title)
					if with != "" {
						tw.choose(with)
					}
					tw.both("set-up", "enter enter enter enter", pack, with, f.Title, "", "")
					if n%3 != 2 {
						tw.both("own dice", "o 1 esc", "dice own")
					}
					if n%3 != 0 {
						tw.both("paper cards", "o 2 esc", "cards paper")
					}
					for !tw.talk.Game.Over() {
						tw.answer()
					}
					byKeys := contents(t, tw.talk.Session.History.Path())
					said, byLines := inPlain(t, seed, tw.lines...)
					if byKeys != byLines || strings.Contains(said, "Not done") {
						t.Fatalf("the saves differ, of %d and %d bytes, after\n%s", len(byKeys), len(byLines), said)
					}
				})
			}
		}
	}
	t.Log(did)
	for _, what := range []string{"roll", "orders", "attack", "muster", "card", "won", "lost", "retreat", "regroup"} {
		if did[what] == 0 && !testing.Short() {
			t.Errorf("no game had a %s", what)
		}
	}
}

// answer answers the open prompt, in a way that follows from the position alone.
func (t *twin) answer() {
	p, v := t.prompt, t.talk.Voice
	switch {
	case p.Kind == dialogue.Turn:
		t.turn()
	case p.Kind == dialogue.Roll:
		total := strconv.Itoa(p.Low + len(t.lines)%(p.High-p.Low+1))
		t.both("roll", strings.Join(strings.Split(total, ""), " "), total)
		if t.prompt.Serial == p.Serial {
			t.press("enter")
		}
	case p.Kind == dialogue.Card:
		t.both("card", "7 6 enter", "76")
	case p.Kind == dialogue.Place:
		last := p.Options[len(p.Options)-1]
		t.both("retreat", "up enter", last.ID)
	case p.Kind == dialogue.Force && v.Battle.Players().Len() > 0:
		t.both("confirm", "enter", "")
	case p.Kind == dialogue.Force:
		t.both("muster", "backspace 1 enter", p.Options[0].Label)
	case p.Kind == dialogue.Step && p.Fight != nil:
		t.press("enter")
	case p.Kind == dialogue.Step && p.Options == nil && v.MustRetreat():
		t.both("result", "t", "")
	case p.Kind == dialogue.Step:
		t.both("result", "enter", "")
	case p.Title == "The end":
		t.both("end", "enter", "end")
	case v.Battle.Open:
		t.settle()
	default:
		t.paperCard()
	}
}

func (t *twin) turn() {
	t.readOn()
	v, free := t.talk.Voice, t.talk.Voice.Empty()
	moved := t.moved > v.Played
	switch pending := v.Pending(); {
	case v.Battle.Open || moved && t.talk.Prefs.PaperCards:
		t.press("enter")
		return
	case moved:
		t.both("draw", "enter", "")
		return
	case pending == rules.NextRound:
		if v.Round == 4 {
			t.both("end card", strings.Repeat("e ", v.EndCards), slices.Repeat([]string{"endcard"}, v.EndCards)...)
		}
		t.both("regroup", "enter", "")
		return
	case v.Dealt == 2 && v.Invaded()&v.AllGarrisons() != 0:
		a := (v.Invaded() & v.AllGarrisons()).First()
		t.press("a " + markOf(a.Place()))
		t.both("attack", "backspace 1 1 enter", "attack "+v.AreaID(a)+" 2 "+t.prompt.Options[0].Label)
	case free != 0:
		t.both("take", "t "+markOf(free.Last().Place()), "take "+v.AreaID(free.Last()))
	}
	t.moved = v.Played + 1
}

func (t *twin) settle() {
	v := t.talk.Voice
	var mine []string
	if v.Battle.Players().Len() > 0 && !v.Unconfirmed() {
		mine = []string{""}
	}
	switch {
	case v.Undefended():
		t.both("undefended", "4", "")
	case v.Played%3 == 0:
		t.both("won", "2 tab enter", append([]string{"won", "all"}, mine...)...)
	case v.Played%3 == 1:
		t.press("1")
	default:
		t.both("lost", "3 enter", append([]string{"lost", ""}, mine...)...)
	}
}

// paperCard reads out a card of the pack's, which may have been drawn already.
func (t *twin) paperCard() {
	v := t.talk.Voice
	card := v.Deck.Cards[v.Played*v.Played%len(v.Deck.Cards)]
	var orders, buildings []string
	for _, o := range card.Orders[:card.Count] {
		orders = append(orders, v.Order(o))
		t.choose(v.Order(o))
	}
	if strings.Contains(t.screen, "No further order") {
		t.press("0")
	}
	t.both("orders", "", strings.Join(orders, " and "))
	if strings.Contains(t.screen, "Which letter") {
		t.both("letter", strings.ToLower(card.Letter.String()), card.Letter.String())
	}
	if t.prompt.Title == "Your card" {
		for b := range card.Buildings.All() {
			buildings = append(buildings, strings.ToLower(board.Building.Letter(b)))
		}
		t.both("buildings", strings.Join(buildings, " "), strings.Join(buildings, " and "))
	}
}

func TestBothFrontEndsPlayWrittenRulesAlike(t *testing.T) {
	did := map[string]int{}
	for n := range uint64(8) {
		pack, habits := []string{"ford", "fort"}[n%2], n%4 >= 2
		t.Run(fmt.Sprint(pack, " ", n), func(t *testing.T) {
			freshUser(t)
			seed := func() uint64 { return n }
			shelve(t, pack)
			tw := &twin{driver: drive(t, newApp(nil, seed)), did: did}
			tw.choose("The " + names.Title(pack))
			tw.lines = []string{pack}
			if pack == "fort" {
				tw.both("options", "right 2 1 0 enter", "foe hard", "stores", "10")
			}
			if habits {
				tw.choose("My own dice")
				tw.choose("Paper cards")
				tw.lines = append(tw.lines, "my own dice", "paper cards")
			}
			tw.both("start", "enter", "")
			for tw.talk.Game == nil || !tw.talk.Game.Over() {
				tw.answerWritten()
			}
			byKeys := contents(t, tw.talk.Session.History.Path())
			_ = os.Remove(prefs.Path()) // or the lines would switch the habits off again
			said, byLines := typed(t, seed, tw.lines...)
			if byKeys != byLines || strings.Contains(said, "Not done") {
				t.Fatalf("the saves differ, of %d and %d bytes, after\n%s", len(byKeys), len(byLines), said)
			}
		})
	}
	for _, what := range []string{"turn", "yes or no", "number", "roll", "paper card", "action", "choice", "undo"} {
		if did[what] == 0 {
			t.Errorf("no game had a %s", what)
		}
	}
}

// answerWritten is answer for a pack with no board.
func (t *twin) answerWritten() {
	p, n := t.prompt, len(t.lines)
	if n > 1000 {
		t.Fatalf("the game does not end:\n%s", t.screen)
	}
	if p.Kind == dialogue.Turn || p.Kind == dialogue.Query {
		t.readOn()
	}
	switch {
	case p.Kind == dialogue.Roll:
		t.answer()
	case p.Kind == dialogue.Query && n%7 == 0:
		t.both("undo", "u", "undo")
	case p.Kind == dialogue.Query && p.Type != nil:
		t.both("number", "- 2 enter", "-2")
	case p.Kind == dialogue.Query:
		t.both("yes or no", "yn"[n%2:][:1], []string{"yes", "n"}[n%2])
	case p.Kind == dialogue.Turn && n%3 == 0 && t.mayPay():
		t.both("action", "2", []string{"2", "feast"}[n%2])
	case p.Kind == dialogue.Turn && n%3 == 1 && t.mayPay():
		t.both("action", "j", "act")
	case p.Kind == dialogue.Turn:
		t.both("turn", "enter", "")
	case p.Title == "Your card":
		t.both("paper card", marksOf(p)[n%len(p.Options)], p.Options[n%len(p.Options)].Label)
	default:
		first := fmt.Sprint(1 + slices.IndexFunc(p.Options, func(o dialogue.Option) bool { return o.Barred == "" }))
		t.both("choice", first, first)
	}
}

func (t *twin) mayPay() bool {
	grain := t.talk.Voice.Program.Counter("grain")
	return grain != nil && t.talk.Game.Store()[grain.Cell] > 0 && t.prompt.Options != nil
}

// askWeather is a whole new question: its words, its answers and what they do.
func askWeather(d *dialogue.Dialogue, chosen *string) error {
	p := dialogue.Prompt{Title: "Which weather?"}
	for _, weather := range []string{"Sun", "Hail"} {
		p.Options = append(p.Options, dialogue.Option{Label: weather, Choose: func() error {
			*chosen = weather
			return d.Back()
		}})
	}
	return d.Ask(func() dialogue.Prompt { return p })
}

func TestANewQuestionAppearsInBoth(t *testing.T) {
	var byKeys, byLines string
	d := playing(t, opening)
	d.answered(askWeather(d.talk, &byKeys))
	d.resize(minWidth, minHeight)
	d.sees("Which weather?", "1 Sun", "2 Hail")
	d.press("2")
	d.sees("enter card 1")

	var out strings.Builder
	sitting, err := plain.Open(&out, "", nil)
	if err != nil || askWeather(sitting.Dialogue, &byLines) != nil ||
		sitting.Run(strings.NewReader("snow\nhail\n")) != nil {
		t.Fatal("the sitting failed", err)
	}
	if !strings.Contains(out.String(), "1. Sun\n2. Hail\nWhich weather?") || byKeys != "Hail" || byLines != "Hail" {
		t.Errorf("the answers were %q and %q, after\n%s", byKeys, byLines, &out)
	}
}
