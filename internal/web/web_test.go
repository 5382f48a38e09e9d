package web

import (
	"io/fs"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"invader/internal/dialogue"
	"invader/internal/narrate"
	"invader/internal/prefs"
	"invader/packs"
)

func TestAnAnswerCountsOnce(t *testing.T) {
	c := serve(t, Reach{}, opening)
	card := answer{Token: c.shown.Token, Do: act, Verb: dialogue.Enter}
	first, second := call[outcome](c, "answer", card), call[outcome](c, "answer", card)
	if first.Stale || !second.Stale || second.Frame.Token != first.Frame.Token {
		t.Fatalf("stale: %v, and then %v", first.Stale, second.Stale)
	}
	c.shown = second.Frame
	c.expect("cards 1")
}

func TestEveryPageFollowsTheGameToItsEnd(t *testing.T) {
	c := serve(t, Reach{}, opening)
	_, early := c.follow()
	early()
	c.answer(answer{Do: act, Verb: dialogue.Enter})
	_, late := c.follow()
	for _, next := range []func() (string, string){early, late} {
		if _, data := next(); data != string(encode(c.shown)) {
			t.Fatalf("a page got %s", data)
		}
	}
	c.sitting.Close()
	if event, _ := late(); event != "end" {
		t.Fatalf("the last event is %q", event)
	}
}

func TestTicksAreSharedAndSpoilNoAnswer(t *testing.T) {
	c := serve(t, Reach{}, opening)
	step := slices.IndexFunc(c.shown.Checklist, func(e entry) bool { return e.Role == narrate.Step }) + 1
	for _, done := range []bool{true, true, false} {
		now := call[outcome](c, "tick", tick{c.shown.Token, step, done}).Frame
		if now.Checklist[step].Done != done || now.Token != c.shown.Token {
			t.Fatalf("a tick of %v gave %+v, with the token %d", done, now.Checklist[step], now.Token)
		}
	}
	if out := call[outcome](c, "tick", tick{c.shown.Token - 1, step, true}); out.Frame.Checklist[step].Done {
		t.Fatal("an old page ticked a step")
	}
}

func TestAPlaceOffersWhatCanBeDoneThere(t *testing.T) {
	c := serve(t, Reach{}, opening, "set area chau-sara.2 terran marine")
	verbsAt := func(place string) []dialogue.Verb {
		there := call[reading](c, "read", heading{Of: ofPlace, Place: place})
		return each(there.Actions, func(a action) dialogue.Verb { return a.Verb })
	}
	if verbs := verbsAt("chau-sara.2"); verbs[0] != dialogue.Attack || slices.Contains(verbs, dialogue.Take) {
		t.Fatalf("an invader's area offers %v", verbs)
	}
	if out := c.answer(answer{Do: actAt, Verb: dialogue.Take, Place: "chau-sara.2"}); out.Stale || out.Refusal == "" {
		t.Fatalf("taking it gave %+v", out)
	}
	c.answer(answer{Do: actAt, Verb: dialogue.Take, Place: "braken.2"})
	c.expect("area braken.2 player")

	c.command("new pack=wildfire seed=1")
	c.answer(answer{Do: actAt, Verb: verbsAt("ford")[0], Place: "ford"})
	if verbs := verbsAt("crag"); !strings.Contains(string(encode(c.shown.Checklist)), "to the Ford") {
		t.Fatalf("nobody moved: %+v, %v", c.shown.Checklist, verbs)
	}
}

func TestDraggedPlanetsStay(t *testing.T) {
	c := serve(t, Reach{}, opening)
	spots := []prefs.Spot{{X: 5, Y: 200}, {X: -40}, {X: 90, Y: 90}}
	board := call[outcome](c, "drag", drag{Of: c.shown.Board.Of, Spots: spots}).Frame.Board
	kept, err := prefs.Load()
	if !board.Moved || board.Nodes[1].Spot != spots[1] || !slices.Equal(kept.Table.Spots, spots) {
		t.Fatalf("the board is %+v, and the preferences have %+v: %v", board, kept.Table, err)
	}
	if call[outcome](c, "drag", drag{Of: board.Of}).Frame.Board.Moved {
		t.Fatal("they were not put back")
	}
}

func TestFiguresHaveSignsOfTheirOwn(t *testing.T) {
	got := signsOf([]string{"Scout", "Scourge", "Siege Tank", "Ö"})
	want := map[string]string{"Scout": "Sc", "Scourge": "So", "Siege Tank": "ST", "Ö": "Ö"}
	if !maps.Equal(got, want) {
		t.Fatal(got)
	}
}

func TestTheKeyHasOnlyTheMarksThatAreOnTheBoard(t *testing.T) {
	c := serve(t, Reach{}, "new player=zerg seed=7 planets=abaddon,braken,halcyon")
	if key := c.shown.Ledger.Key; len(key) != 0 {
		t.Errorf("a bare board has the key %v", key)
	}
	c.command("set tile halcyon.2 minerals 2 3 flying")
	if key := c.shown.Ledger.Key; !slices.Equal(key, []sign{{Symbol: "↑", Name: "For flying units only"}}) {
		t.Errorf("the key is %v", key)
	}
}

func TestAWrittenGamesForecastIsATable(t *testing.T) {
	c := serve(t, Reach{}, "new pack=keep seed=3")
	table := call[reading](c, "read", heading{Of: ofForecast}).Sections[0]
	if !table.Chances || len(table.Rows) == 0 || !strings.HasSuffix(table.Rows[0][2], "%") {
		t.Errorf("it is %+v", table)
	}
}

func TestTopicsOfOneNameAreToldApart(t *testing.T) {
	c, seen := serve(t, Reach{}, "new player=zerg seed=7 seat=tracked"), map[[2]string]bool{}
	for _, topic := range call[reading](c, "read", heading{Of: ofTopics}).Further {
		shown := [2]string{topic.Title, topic.About}
		if seen[shown] {
			t.Errorf("%v is listed twice", shown)
		}
		seen[shown] = true
	}
}

func TestTheFirstLoadIsSmallAndAllOurOwn(t *testing.T) {
	c := serve(t, Reach{}, opening+" with=headquarters", "autoplay 8", "autoplay 1")
	files, _ := fs.ReadDir(embedded, "page")
	size, foreign := len(encode(c.shown)), regexp.MustCompile(`https?://[^"]*`)
	for _, file := range files {
		_, body := c.do(c.request("GET", c.address+file.Name(), nil))
		size += len(body)
		for _, address := range foreign.FindAllString(body, -1) {
			if address != "http://www.w3.org/2000/svg" { // a name, which is not fetched
				t.Errorf("%s names %s", file.Name(), address)
			}
		}
	}
	if t.Log(size); size > 150_000 {
		t.Errorf("the first load is %d bytes", size)
	}
}

// TestRandomTaps gives answers that are on offer, and some that are not, from each pack's set-up on.
func TestRandomTaps(t *testing.T) {
	taps := 500
	if testing.Short() {
		taps = 20
	}
	for i := range packs.Names() {
		c, luck := serve(t, Reach{}), rand.New(rand.NewPCG(1, uint64(i)))
		s := c.sitting
		s.run(func() {
			f := s.answer(answer{Token: c.shown.Token, Do: press, Option: i}).Frame
			for range taps {
				a := randomAnswer(f, luck)
				out := s.answer(a)
				if out.Stale || out.Frame.Token == f.Token && out.Refusal == "" {
					t.Fatalf("%+v did nothing at %+v", a, f.Prompt)
				}
				if f = out.Frame; len(f.Prompt.Options)+len(f.Prompt.Actions) == 0 && !f.Prompt.Back {
					t.Fatalf("%+v has no answer", f.Prompt)
				}
				if h := slices.IndexFunc(f.Readings, func(heading) bool { return luck.IntN(200) == 0 }); h >= 0 {
					s.read(f.Readings[h])
				}
				s.talk.Quit = false
			}
		})
	}
}

func randomAnswer(f frame, luck *rand.Rand) answer {
	p := f.Prompt
	a := answer{Token: f.Token, Option: luck.IntN(len(p.Options)+2) - 1, By: 2*luck.IntN(2) - 1, Verb: dialogue.Enter}
	a.Do = []gesture{press, press, press, adjust, act, act, act, actAt, write, back}[luck.IntN(10)]
	a.Text = strconv.Itoa(luck.IntN(99))
	if len(p.Actions) > 0 && luck.IntN(2) == 0 {
		a.Verb = p.Actions[luck.IntN(len(p.Actions))].Verb
	}
	if f.Board != nil {
		n := f.Board.Nodes[luck.IntN(len(f.Board.Nodes))]
		a.Place = n.ID
		if n.Planet != nil {
			a.Place = n.Planet.Areas[0].ID
		}
	}
	return a
}

// BenchmarkRefresh is what sharing adds to each key in the terminal, late in a game.
func BenchmarkRefresh(b *testing.B) {
	for _, start := range []string{opening, "new pack=wildfire seed=1"} {
		s := serve(b, Reach{}, start, "autoplay 4", "autoplay 1").sitting
		b.Run(s.talk.Voice.Name, func(b *testing.B) {
			for b.Loop() {
				s.run(s.Refresh)
			}
		})
	}
}

func TestUndoIsInReachOnAScreenWithNoBoard(t *testing.T) {
	c := serve(t, Reach{}, opening, "draw")
	c.command("end")
	c.answer(answer{Do: act, Verb: dialogue.Enter})
	c.answer(answer{Do: press}) // accepts the defeat
	if c.shown.Board != nil {
		t.Fatalf("the recap is not open: %+v", c.shown.Prompt)
	}
	c.answer(answer{Do: act, Verb: dialogue.Undo})
	c.expect("result none")
}
