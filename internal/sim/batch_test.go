package sim

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/notation"
	"invader/packs"
	"invader/rules/event"
)

var skills = []game.Skill{game.Steady, game.Random}

// recipes is each pack by itself, and with each of its overlays.
func recipes(t *testing.T) (all []game.Recipe) {
	for _, name := range []string{packs.Default, "garden"} {
		pack := must(packs.Find(name))(t)
		all = append(all, game.Recipe{Pack: name})
		for _, overlay := range pack.OverlayNames() {
			all = append(all, game.Recipe{Pack: name, With: []string{overlay}})
		}
		pack.Close()
	}
	return all
}

func TestNoGameBreaksAnInvariant(t *testing.T) {
	games := 120
	if testing.Short() {
		games = 15
	}
	for _, recipe := range recipes(t) {
		for _, skill := range skills {
			b := batchOf(t, recipe, skill, games)
			b.Strict = true
			if r := run(t, b); r.Broken > 0 {
				t.Errorf("%v, %s:\n%s", recipe, skill, strings.Join(r.Breaks[0].Script, "\n"))
			}
		}
	}
}

func outcomes(t *testing.T, b *Batch) (all []Outcome, report string) {
	r := must(b.Run(t.Context(), func(o []Outcome) { all = append(all, o...) }))(t)
	return all, string(must(json.Marshal(r))(t)) + r.Text(WithRows)
}

func TestResultsDependOnTheSeedAlone(t *testing.T) {
	for _, skill := range skills {
		b := batchOf(t, game.Recipe{}, skill, 300)
		b.Workers = 1
		games, report := outcomes(t, b)
		b.Workers, b.Strict = 7, true
		if again, same := outcomes(t, b); !slices.Equal(games, again) || same != report {
			t.Errorf("%s: seven workers give other results than one", skill)
		}
		b.First, b.Games = 201, 50
		if part, _ := outcomes(t, b); !slices.Equal(part, games[200:250]) {
			t.Errorf("%s: games 201 to 250 differ when run by themselves", skill)
		}
		b.Seed++
		if other, _ := outcomes(t, b); slices.Equal(other, games[200:250]) {
			t.Errorf("%s: another seed gives the same games", skill)
		}
	}
}

func TestAnInterruptedBatchReportsItsFirstGames(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	b := batchOf(t, game.Recipe{}, game.Steady, MaxGames)
	r := must(b.Run(ctx, func([]Outcome) { stop() }))(t)
	b.Games = int(r.Games)
	if whole := run(t, b); !r.Interrupted || whole.Interrupted || whole.Rate != r.Rate || whole.Steps != r.Steps {
		t.Errorf("interrupted: %+v; the same games in full: %+v", r.Rate, whole.Rate)
	}
}

// The script states all luck, so it counts cards, rolls and battles without the listener.
func TestAScriptReplaysItsGameAndItsCounts(t *testing.T) {
	for _, pack := range packs.Names() {
		for _, skill := range skills {
			b := batchOf(t, game.Recipe{Pack: pack}, skill, 4)
			games, _ := outcomes(t, b)
			for _, o := range games {
				lines := must(b.Script(0, o.Number))(t)
				lines = slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, "expect ") })
				h := play(t, lines[1]+" luck=5", lines[2:]...)
				cards, rolls := 0, 0
				for _, text := range lines[2:] {
					line := must(notation.Cut(text))(t)
					if rolls += len(line.Values("roll")); line.Verb() == "draw" {
						cards++
					}
				}
				if g := h.Game; g.Ending != o.Ending || g.Score != o.Points || g.Round != o.Rounds || cards != o.Cards {
					t.Errorf("%s %s: the script ends %s with %d points, but the game was %+v", pack, skill, g.Ending,
						g.Score, o)
				}
				if picks := strings.Count(strings.Join(lines, ","), ","); o.Steps <= cards+rolls ||
					o.Steps > 2*cards+rolls+picks {
					t.Errorf("%s %s: %d steps for %d cards and %d rolls", pack, skill, o.Steps, cards, rolls)
				}
			}
		}
	}
}

func TestAWatchedGameIsTheBatchsGame(t *testing.T) {
	b := batchOf(t, game.Recipe{}, game.Steady, 3)
	games, _ := outcomes(t, b)
	for _, o := range games {
		m := must(b.Match(o.Number))(t)
		for !m.Over() {
			must(m.Step())(t)
		}
		if g := m.History.Game; g.Ending != o.Ending || g.Score != o.Points || g.Played != o.Cards {
			t.Errorf("watched: %s with %d points after %d cards; played: %+v", g.Ending, g.Score, g.Played, o)
		}
	}
}

func TestABrokenGameIsReportedWithItsScript(t *testing.T) {
	for want, spoil := range map[string]func(*game.Rules){
		"over its limit": func(r *game.Rules) { r.Factions[0].LineLimit = 0 },
		"crash":          func(r *game.Rules) { r.Research[0].Rows = nil },
	} {
		b := batchOf(t, game.Recipe{}, game.Random, 20)
		b.Player = "zerg"
		spoil(b.Variants[0].Rules)
		b.Strict = want != "crash"
		r := run(t, b)
		if r.Games != 20 || r.Broken == 0 || len(r.Breaks) > maxBreaks || !strings.Contains(r.Breaks[0].Error, want) {
			t.Fatalf("%s: %d games, %d broken: %v", want, r.Games, r.Broken, r.Breaks)
		}
		if text := r.Text(Brief); !strings.Contains(text, "\nnew player=zerg") ||
			!strings.Contains(text, "# Here it breaks") {
			t.Errorf("%s: the report has no script:\n%s", want, text)
		}
	}
}

func TestTheReportAddsUp(t *testing.T) {
	r := run(t, batchOf(t, game.Recipe{}, game.Steady, 300))
	sum := func(counts []Count) (n int64) {
		for _, c := range counts {
			n += c.Count
		}
		return n
	}
	var endings, factions, planets, decided int64
	for _, e := range r.Endings {
		endings += e.Count
	}
	for _, s := range r.Factions {
		factions += s.Wins
	}
	for _, s := range r.Planets {
		planets += s.Games
	}
	for _, round := range r.Rounds {
		decided += round.Decided
	}
	for name, pair := range map[string][2]int64{
		"endings": {endings, r.Games}, "wins by race": {factions, r.Wins}, "won endings": {r.Endings[0].Count, r.Wins},
		"planets": {planets, 3 * r.Games}, "decided": {decided, r.Games}, "deck rows": {sum(r.Tables[0].Rows), r.Cards},
		"battles": {r.Events[event.Decided-event.Started].Count, r.Battles},
		"O2":      {r.Rules[event.O2-event.S1].Count, r.Orders},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%s: %d, want %d", name, pair[0], pair[1])
		}
	}
	if !slices.Contains(r.Never.Rules, "P7") || slices.Contains(r.Never.Rules, "P13") {
		t.Errorf("never fired: %v; steady has no use for these morphs (P7), and often has the shield", r.Never.Rules)
	}
}

func TestIdleOrdersAndUnfiredRowsAreCounted(t *testing.T) {
	// The first attack empties the line, and nothing refills it. What landed places a base, and is alone.
	b := batchOf(t, withText(t, `[factions.terran]
start = ["marine"]
[factions.protoss]
invades = false
[deck.cards]
replace = true
1 = { orders = ["terran:attack", "zerg:build"], buildings = ["A", "B"] }`), game.Steady, 50)
	b.Player, b.Rounds = "zerg", 2
	r := run(t, b)
	if r.Orders != 8*50 || r.IdleOrders < 4*50 || r.IdleOrders >= r.Orders ||
		!slices.Contains(r.Never.Rows, "research terran 9") || !slices.Contains(r.Never.Units, "marine") {
		t.Errorf("%d of %d orders idle; never fired: %v", r.IdleOrders, r.Orders, r.Never)
	}
}

func TestIntervals(t *testing.T) {
	for name, c := range map[string][2]Estimate{
		"81 of 263": {wilson(81, 263), {0.3080, 0.2553, 0.3662}},
		"0 of 20":   {wilson(0, 20), {0, 0, 0.1611}},
		"paired":    {paired(30, 10, 98), {0.2041, 0.0808, 0.3192}},
	} {
		got, want := c[0], c[1]
		if math.Abs(got.Value-want.Value)+math.Abs(got.Low-want.Low)+math.Abs(got.High-want.High) > 3e-4 {
			t.Errorf("%s: %v, want %v", name, got, want)
		}
	}
}

func TestASweepChangesOneNumber(t *testing.T) {
	b := batchOf(t, game.Recipe{}, game.Steady, 300)
	book := b.Variants[0].Rules
	b.Variants = append(b.Variants, must(b.Sweep(" Game.Target = 15..45:30"))(t)...)
	r := run(t, b)
	if same, hard := r.Others[0], r.Others[1]; same.Difference.Value != 0 || same.Steps != r.Steps ||
		hard.Name != "game.target=45" || hard.Difference.High > -0.2 {
		t.Errorf("target 15: %+v; target 45: %+v", same.Difference, hard.Difference)
	}
	marine := book.Factions[0].Basic
	row := must(b.Sweep("combat.marine.5.attack=9"))(t)[0].Rules.Combat.Row(marine, false, 5)
	if row.Attack != 9 || row.Health != 3 || row.Note != "Stim pack" || row.Source != board.House {
		t.Errorf("the swept row is %+v", row)
	}
	for spec, want := range map[string]string{
		"game.target": "a key and its values", "game.target=9..1": "a key and its values",
		"game.target=1..9:0": "a key and its values",
		"target=3":           "starts with its table", "game..target=1": "a key and its values",
		"game.target=1..2000000000": "at most", "game.targt=3": "target", "game.target=0": "from 1 to",
		"game.name=3": "must be text", "combat.marine.7.attack=1": "use 1, 2, 3",
	} {
		if _, err := b.Sweep(spec); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v; want %q", spec, err, want)
		}
	}
}

func TestCSVKeepsNamesAsText(t *testing.T) {
	b := batchOf(t, game.Recipe{}, game.Random, 5)
	b.Variants[0].Name = `=1+2,"x"`
	var out strings.Builder
	table := NewCSV(&out, b)
	must(b.Run(t.Context(), table.Add))(t)
	if err := table.Close(); err != nil {
		t.Fatal(err)
	}
	rows := must(csv.NewReader(strings.NewReader(out.String())).ReadAll())(t)
	if len(rows) != 6 || rows[5][0] != `'=1+2,"x"` || rows[5][1] != "5" || len(rows[5][2]) > 15 {
		t.Errorf("the table is:\n%s", out.String())
	}
}

func TestOperationsAreCounted(t *testing.T) {
	r := run(t, batchOf(t, game.Recipe{With: []string{"headquarters"}}, game.Steady, 100))
	var launches, beaten int64
	for _, m := range r.Missions {
		if launches, beaten = launches+m.Launches, beaten+m.Beaten; m.Games > min(r.Games, m.Launches) {
			t.Errorf("%+v in %d games", m, r.Games)
		}
	}
	if launches != r.Events[event.Launched-event.Started].Count || beaten == 0 || len(r.Journal) == 0 {
		t.Errorf("%d launches, %d beaten, journal %v; events: %v", launches, beaten, r.Journal, r.Events)
	}
	if hunt := r.Aftermaths[0]; hunt.RoundsAfter == 0 || hunt.After >= hunt.Before {
		t.Errorf("beating hunters changes nothing: %+v", hunt)
	}
}
