// Package commander_test holds what scripts cannot say about commanders.
package commander_test

import (
	"fmt"
	"strings"
	"testing"

	"invader/dice"
	"invader/internal/ai/commander"
	"invader/internal/ai/plan"
	"invader/internal/ai/staff"
	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/internal/script"
	"invader/packs"
	"invader/rules"
	"invader/rules/event"
)

var presets = []string{"rusher", "turtle", "raider", "mastermind"}

func load(tb testing.TB, preset string, with ...string) *game.Rules {
	tb.Helper()
	r, err := packs.Load(game.Recipe{With: with, Commanders: []string{preset}})
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

func do(tb testing.TB, g *game.Game, m rules.Move) {
	tb.Helper()
	if err := g.Do(m); err != nil {
		tb.Fatal(err)
	}
}

// after is a simulated game, some cards in.
func after(tb testing.TB, r *game.Rules, seed uint64, cards int) *game.Game {
	tb.Helper()
	g := game.New(r)
	staff.Of(g).Hurry()
	do(tb, g, &game.Start{Seed: seed, Setup: rules.Setup{Player: board.Faction(seed % 3)}})
	do(tb, g, &game.Autoplay{Cards: cards})
	return g.Fork()
}

type listener func(*event.Event)

func (l listener) Hear(ev *event.Event) { l(ev) }

// firstPlan draws a card, and gives the first plan that is made, and what its maker watched. It gives none after
// an operation has landed, as that moves an ally's pieces, which are always known.
func firstPlan(t *testing.T, g *game.Game) (mind *commander.Mind, watched board.Planets) {
	t.Helper()
	landed := false
	g.Listen(listener(func(ev *event.Event) {
		landed = landed || ev.Kind == event.Operated
		if ev.Kind == event.Planned && mind == nil && !landed {
			mind, watched = new(staff.ChiefOf(g, ev.Side).Mind), g.HQ.Watched(ev.Side)
		}
	}))
	do(t, g, &rules.Draw{})
	return mind, watched
}

func TestWhatItHasNotSeenChangesNoDecision(t *testing.T) {
	for _, preset := range presets {
		if testing.Short() && preset == "mastermind" {
			continue // it looks ahead
		}
		r, compared := load(t, preset, "headquarters"), 0
		for seed := range uint64(300) {
			g := after(t, r, seed, 2+int(seed%14))
			unseen := g.Planets
			for side := range g.Sides.All() {
				unseen &^= g.HQ.Watched(side)
				if scouts := g.HQ.Corps[side].Ops[event.Scout]; scouts.Out() {
					unseen.Remove(scouts.At) // they may report as the card is drawn
				}
			}
			if g.Over() || unseen == 0 {
				continue
			}
			other := g.Fork()
			for a := range other.AreasOf(unseen).All() {
				// Wherever the player is in one game, they are not in the other.
				flipped := &notation.AreaFact{Area: a, Side: board.Player}
				if other.Occupant(a) == board.Player {
					flipped.Side = board.Nobody
				}
				do(t, other, &notation.Set{Fact: flipped})
			}
			mine, watched := firstPlan(t, g)
			theirs, watchedThere := firstPlan(t, other)
			if mine == nil || theirs == nil || (watched|watchedThere)&unseen != 0 {
				continue
			}
			if compared++; *mine != *theirs {
				t.Fatalf("%s, seed %d: unseen pieces changed the plan:\n%+v\n%+v", preset, seed, mine.Plan.Entries(),
					theirs.Plan.Entries())
			}
		}
		if compared < 50 {
			t.Errorf("%s: only %d games were compared", preset, compared)
		}
	}
}

func TestLookAheadSeesNeitherTheDeckNorTheDice(t *testing.T) {
	r, promoted := load(t, "mastermind"), 0
	for seed := range uint64(60) {
		g := after(t, r, seed, 6)
		if g.Over() {
			continue
		}
		// The same card and the same thinking, with every roll and pick to come made otherwise.
		other := g.Fork()
		var minds [2]commander.Mind
		for i, g := range []*game.Game{g, other} {
			seen := false
			g.Listen(listener(func(ev *event.Event) {
				if ev.Kind == event.CardDrawn && i == 1 {
					g.Luck = dice.Luck{Seed: seed + 1, Thinking: g.Luck.Thinking}
				}
				if ev.Kind == event.Planned && !seen {
					minds[i], seen = staff.ChiefOf(g, ev.Side).Mind, true
				}
			}))
			do(t, g, &rules.Draw{})
		}
		if minds[0] != minds[1] {
			t.Fatalf("seed %d: the luck to come changed the plan", seed)
		}
		if entries := minds[0].Plan.Entries(); len(entries) > 0 && entries[0].Promoted {
			promoted++
		}
	}
	if promoted == 0 {
		t.Error("look-ahead changed no plan, so the test shows nothing")
	}
}

func run(t *testing.T, lines ...string) (s *script.Session, entries []narrate.Entry) {
	t.Helper()
	s = &script.Session{}
	for _, line := range lines {
		told, err := s.Exec(line)
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		entries = append(entries, told...)
	}
	return s, entries
}

const galaxy = " player=zerg seed=1 planets=chau-sara:2,braken:1,pridewater:2 home=braken.1 pick=path-1,path-4"

func TestTheJournalHasTheInvestigationAndTheRemains(t *testing.T) {
	s, entries := run(t, "new with=headquarters"+galaxy, "set area chau-sara.2 terran marine", "attack chau-sara.2",
		"battle won dead=marine",
		"regroup", "set area chau-sara.2 empty", "card terran:attack choose=go pick=chau-sara.1", "card zerg:build")
	var causes []string
	for _, e := range entries {
		if e.Event == event.Reported && e.Side == "terran" {
			causes = append(causes, e.Cause)
		}
	}
	if got, want := strings.Join(causes, " "), "investigation loss lost-track remains"; got != want {
		t.Errorf("the journal has %q, want %q", got, want)
	}
	hq := narrate.Inspect(s.History.Game, board.FirstInvader).Headquarters
	if len(hq.Journal) != len(causes) || len(hq.Beliefs) != 1 || hq.Beliefs[0].Confidence > 25 {
		t.Errorf("the inspector shows %+v, want the same journal and one weak belief", hq)
	}
}

func TestAChoiceComesWithItsReason(t *testing.T) {
	_, entries := run(t, "new commander=raider"+galaxy, "set points 11", "set area chau-sara.2 player zergling",
		"set area chau-sara.1 protoss zealot", "set area chau-sara.3 protoss zealot", "card terran:attack")
	want := "Terran goes for Chau Sara 2: you are 4 conquest points from winning, and it is lightly held."
	if said := strings.Join(narrate.Aloud(entries), "\n"); !strings.Contains(said, want) {
		t.Errorf("want %q in\n%s", want, said)
	}
}

func TestConfirmedLossesLowerWhatItCommits(t *testing.T) {
	r := load(t, "turtle", "headquarters")
	p := staff.RosterOf(r).ByFaction[0]
	if fresh, hurt := p.Commits(r.Headquarters, 0), p.Commits(r.Headquarters, 10); fresh != r.Headquarters.Pool ||
		hurt >= fresh {
		t.Errorf("it commits %d of %d at first, and %d after losses", fresh, r.Headquarters.Pool, hurt)
	}
}

func TestAPriorityMovesSmoothlyTowardItsBestRule(t *testing.T) {
	s, _ := run(t, "new commander=../presets/weigher.toml"+galaxy)
	level := func() commander.Level {
		return staff.ChiefOf(s.History.Game, board.FirstInvader).Mind.Levels[plan.Military]
	}
	// At set-up only the flat rule scores: 30%, which is halfway from 50% after one move.
	for _, step := range []struct {
		command     string
		value, rule int
	}{
		{"set points 12", 400, 1},
		{"card terran:research", 400, 1}, // the interval has not passed
		{"card terran:research", 560, 2}, // 80% of the target gives 90%, times 80%, is 72%
		{"card terran:research", 560, 2},
		{"card terran:research", 640, 2},
	} {
		if _, err := s.Exec(step.command); err != nil {
			t.Fatal(err)
		}
		if got := level(); int(got.Value()) != step.value || int(got.Rule) != step.rule {
			t.Fatalf("after %s the priority is %d by rule %d, want %d by rule %d", step.command, got.Value(), got.Rule,
				step.value, step.rule)
		}
	}
}

func TestHeadquartersAddsAtMostTwoInstructionsToACard(t *testing.T) {
	games := uint64(100)
	if testing.Short() {
		games = 20
	}
	for _, preset := range presets[:3] {
		r, cards, added := load(t, preset, "headquarters"), 0, 0
		for seed := range games {
			g := game.New(r)
			narrator := narrate.New(g)
			g.Listen(narrator)
			do(t, g, &game.Start{Seed: seed, Setup: rules.Setup{Player: board.Faction(seed % 3)}})
			do(t, g, &game.Autoplay{})
			cards += g.Played
			for _, e := range narrator.Take() {
				if e.Role == narrate.Step && len(e.Rules) > 0 && e.Rules[0][0] == 'H' {
					added++
				}
			}
		}
		t.Logf("%s: %.2f instructions a card", preset, float64(added)/float64(cards))
		if added == 0 || added > 2*cards {
			t.Errorf("%s: operations gave %d instructions in %d cards", preset, added, cards)
		}
	}
}

// BenchmarkCard is one card with its decisions, a dozen cards into a game.
func BenchmarkCard(b *testing.B) {
	for _, preset := range []string{"raider", "mastermind"} {
		for _, with := range [][]string{nil, {"headquarters"}} {
			b.Run(fmt.Sprint(preset, with), func(b *testing.B) {
				r := load(b, preset, with...)
				var states []game.State
				for seed := uint64(0); len(states) < 50; seed++ {
					if g := after(b, r, seed, 12); !g.Over() {
						states = append(states, g.State())
					}
				}
				g, draw := game.New(r), &rules.Draw{}
				for i := 0; b.Loop(); i++ {
					g.Restore(&states[i%len(states)])
					do(b, g, draw)
				}
			})
		}
	}
}
