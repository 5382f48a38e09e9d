package sim

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"invader/dice"
	"invader/internal/ai/player"
	"invader/internal/board"
	"invader/internal/game"
	"invader/rules/event"
)

// market is won with enough gold after six turns. Mining beats begging, whistling only uses up the turn's
// action, and nobody can afford to retire.
const market = `
standing = "gold"
[counters]
gold = { max = 200 }
day = {}
actions = { start = 1 }
[actions.beg]
cost = { actions = 1 }
do = ["add gold 1"]
[actions.mine]
cost = { actions = 1 }
do = ["add gold 6"]
[actions.whistle]
cost = { actions = 1 }
do = ["say Nothing comes of it."]
[actions.retire]
cost = { gold = 199 }
do = ["end rich"]
[turn]
do = [
  "add gold roll(d6)", "add day 1", "set actions 1",
  { if = "day == 6", do = [{ if = "gold >= 57", do = ["end rich"], else = ["end poor"] }] },
]
[endings]
rich = { result = "won" }
poor = { result = "lost" }
`

func review(t *testing.T, recipe game.Recipe, games int, plans ...string) *Review {
	t.Helper()
	return must(batchOf(t, recipe, game.Steady, games).Review(t.Context(), plans, func() {}))(t)
}

// found is a review's findings, each as its kind and what it is about.
func found(r *Review) (all []string) {
	for _, f := range r.Findings {
		all = append(all, strings.Join(append([]string{f.Kind}, f.Choices...), " "))
	}
	return all
}

func TestAReviewFindsThePlantedActions(t *testing.T) {
	r := review(t, packOf(t, market), 40, "only-mine", "No Mine", "no-mine")
	want := []string{
		"shallow", "plan-near only-mine", "plan-far no-mine",
		"dominant mine", "never beg whistle", "never-legal retire",
	}
	if !slices.Equal(found(r), want) {
		t.Errorf("found %q, want %q:\n%s", found(r), want, r.Text(Full))
	}
	if mine := r.Choices[0]; mine.Name != "mine" || mine.Legal != 6*40 || mine.Taken != 6*40 {
		t.Errorf("the most taken is %+v", mine)
	}
	if random := r.of(game.Random); random.Behind.Low < 0.2 || len(r.Players) != 5 {
		t.Errorf("the players are %+v", r.Players)
	}
	if page := string(must(r.HTML(Brief))(t)); !strings.Contains(page, "Beats every other choice: mine.") ||
		!strings.Contains(page, "<polyline") {
		t.Errorf("the page is\n%s", page)
	}
}

// fated lasts eight turns, and a coin that is tossed on one of them settles it.
const fated = `
[counters]
day = {}
fate = { min = -1 }
[turn]
do = [
  "add day 1",
  { if = "day == %d", do = ["set fate 2 * roll(d2) - 3"] },
  { if = "day == 8", do = [{ if = "fate > 0", do = ["end rich"], else = ["end poor"] }] },
]
[endings]
rich = { result = "won" }
poor = { result = "lost" }
`

func TestAReviewFindsWhenGamesAreDecided(t *testing.T) {
	for _, standing := range []string{"", `standing = "100 * fate - 7 * day"`} {
		for day, quarter := range map[int]int{1: 0, 3: 1, 6: 3, 8: 4} {
			r := review(t, packOf(t, standing+fmt.Sprintf(fated, day)), 40)
			if r.Suspense.Decided[quarter] < 39 || slices.Contains(found(r), "early") != (quarter < 2) {
				t.Errorf("tossed on day %d, with %q:\n%s", day, standing, r.Text(Full))
			}
		}
	}
}

func TestTheLeadTurnsOnlyAcrossTheMiddle(t *testing.T) {
	for want, chances := range [][]float64{
		{0.5, 0.59, 0.41, 0.7, 0.45, 1},
		{0.5, 0.7, 0.5, 0.3, 0},
		{0.2, 0.65, 0.55, 0.9, 0},
	} {
		if got := leadTurns(chances); got != int64(want) {
			t.Errorf("%v turns %d times, want %d", chances, got, want)
		}
	}
}

func TestChancesAreThoseOfAKnownCurve(t *testing.T) {
	truth := func(standing float64) float64 { return logistic((standing - 520) / 15) }
	luck := dice.Stream(1)
	stories := make([]*story, 3000)
	for i := range stories {
		standing := float64(450 + luck.Intn(100))
		stories[i] = &story{won: float64(luck.Intn(1000)) < 1000*truth(standing), signs: []float64{standing}}
	}
	for i, chance := range chancesOf(stories) {
		if want := truth(stories[i].signs[0]); math.Abs(chance[0]-want) > 0.03 {
			t.Fatalf("the chance at %v is %v, want %v", stories[i].signs, chance, want)
		}
	}
}

func TestNoGameForetellsItself(t *testing.T) {
	if chances := chancesOf([]*story{{won: true, signs: []float64{7}}}); chances[0][0] != 0.5 {
		t.Errorf("a lone game's chance is %v", chances)
	}
}

func TestAReviewOfNoGamesOrOfEndlessOnes(t *testing.T) {
	b := batchOf(t, packOf(t, "usual_rounds = 3\n[counters]\nday = {}\n[turn]\ndo = [\"add day 1\"]"), game.Steady, 5)
	if r := must(b.Review(t.Context(), nil, func() {}))(t); !slices.Equal(found(r), []string{"endless"}) {
		t.Errorf("found %q", found(r))
	}
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	r := must(b.Review(ctx, nil, func() {}))(t)
	if must(json.Marshal(r))(t); !strings.Contains(r.Text(Brief), "interrupted") {
		t.Error(r.Text(Brief))
	}
}

func TestAReviewWatchesTheGamesThatEachSkillPlays(t *testing.T) {
	if testing.Short() {
		t.Skip("the expert is slow")
	}
	b := batchOf(t, game.Recipe{}, game.Steady, 3)
	r := must(b.Review(t.Context(), nil, func() {}))(t)
	var steps int64
	for i, skill := range []game.Skill{game.Random, game.Steady, game.Expert} {
		b.Skill = skill
		alone := run(t, b)
		steps += alone.Steps
		if alone.Rate != r.Players[i].Rate {
			t.Errorf("%s has %v alone, and %v in a review", skill, alone.Rate, r.Players[i].Rate)
		}
	}
	if steps != r.Speed.Steps {
		t.Errorf("they take %d steps alone, and %d in a review", steps, r.Speed.Steps)
	}
	if text := r.Text(Brief); strings.Count(text, "\n") > twoScreens || !strings.Contains(text, "attack") {
		t.Error(text)
	}
}

func TestACampNeverSpreads(t *testing.T) {
	b := batchOf(t, game.Recipe{}, game.Steady, 1)
	mostBases := func(restraint *player.Restraint) (most int) {
		r := newRunner(must(b.opener(0))(t))
		r.agent.Restraint = restraint
		r.game.Trace(func(game.Command) error {
			most = max(most, r.game.Bases(board.Player).Len())
			return nil
		})
		for number := range 3 {
			r.play(number + 1)
		}
		return most
	}
	camp := must(findPlans(b.Variants[0].Rules.Book, []string{"camp"}))(t)[0]
	if camping, free := mostBases(&camp.Restraint), mostBases(nil); camping != 1 || free < 2 {
		t.Errorf("a camp has up to %d bases, and a free player %d", camping, free)
	}
}

func TestAPlanIsKeptTo(t *testing.T) {
	b := batchOf(t, game.Recipe{}, game.Steady, 1)
	book := b.Variants[0].Rules.Book
	isWalker := func(o option) bool {
		return o.kind == UnitChoice && !slices.Contains([]string{"wraith", "science-vessel", "battlecruiser",
			"mutalisk", "queen", "scourge", "guardian", "scout", "arbiter", "carrier"}, o.name)
	}
	for name, barred := range map[string]func(option) bool{
		"no-attack":   func(o option) bool { return o == attacking },
		"only-fliers": isWalker,
		"no-move":     func(o option) bool { return o.name == "move" },
	} {
		taken := func(p *plan) (kept, broken int64) {
			r := newRunner(must(b.opener(0))(t))
			if p != nil {
				r.agent.Restraint = &p.Restraint
			}
			s := newScribe(r.game, r.agent, 1)
			r.game.Player = s
			for number := range 3 {
				if o := r.play(number + 1); o.Broken != nil || o.Ending == event.Undecided {
					t.Fatalf("%s: %+v", name, o)
				}
			}
			for o, u := range s.uses {
				if barred(o) {
					broken += u.taken
				} else {
					kept += u.taken
				}
			}
			return kept, broken
		}
		_, usually := taken(nil)
		if kept, broken := taken(must(findPlans(book, []string{name}))(t)[0]); kept == 0 || broken > 0 || usually == 0 {
			t.Errorf("%s is broken %d times in %d, and %d times by a free player", name, broken, kept+broken, usually)
		}
	}
}
