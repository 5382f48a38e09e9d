package main

import (
	"fmt"
	"io"
	"strings"

	"invader/dice"
	"invader/internal/ai/commander"
	"invader/internal/ai/staff"
	"invader/internal/board"
	"invader/internal/game"
	"invader/packs"
	"invader/rules"
	"invader/rules/combat"
	"invader/rules/event"
)

// A Trait is something of a preset's that can be turned down and up.
type Trait struct {
	Name      string
	Low, High func(*commander.Preset) // nil leaves the preset as it is
	Figure    string                  // what it is meant to raise, if anything
	Of        func(*Tally) float64
}

// Traits is what makes a preset's character.
var Traits = []Trait{
	temper("aggression", func(p *commander.Personality) *int { return &p.Aggression },
		"early attacks", func(t *Tally) float64 { return ratio(t.Early, len(t.Decisions)) }),
	temper("greed", func(p *commander.Personality) *int { return &p.Greed },
		"early resources", func(t *Tally) float64 { return ratio(t.Resources, t.Rounds) }),
	temper("caution", func(p *commander.Personality) *int { return &p.Caution },
		"per cent of attacks won", func(t *Tally) float64 { return 100 * ratio(t.Taken, t.Attacks) }),
	{Name: "prediction", Low: func(p *commander.Preset) { p.Strategy.Foresight = 0 }},
	{Name: "random term", Low: func(p *commander.Preset) { p.Strategy.Whim = 0 }},
	{Name: "starting over", Low: func(p *commander.Preset) {
		for i := range p.Strategies {
			p.Strategies[i].Value.Restart = commander.Trigger{}
		}
	}},
	{Name: "caution after losses", Low: func(p *commander.Preset) { p.Squad.Wariness = 0 }},
}

func temper(name string, value func(*commander.Personality) *int, figure string, of func(*Tally) float64) Trait {
	set := func(to int) func(*commander.Preset) {
		return func(p *commander.Preset) { *value(&p.Personality) = to }
	}
	return Trait{name, set(0), set(100), figure, of}
}

func ratio(part, whole int) float64 { return float64(part) / float64(max(1, whole)) }

const earlyRounds = 3

// Tally is what the invaders did in some games.
type Tally struct {
	Decisions         []dice.Stream // for each game, a digest of all that they chose
	Wins              int           // the player's
	Attacks, Taken    int
	Early             int // attacks in the first rounds
	Resources, Rounds int // the yield of the resource areas that they held or had depleted, at each early regroup

	g *game.Game
}

// Hear implements event.Listener.
func (t *Tally) Hear(ev *event.Event) {
	g := t.g
	switch ev.Kind {
	case event.Built, event.Sent, event.Raised, event.Depleted, event.BasePlaced, event.Activated, event.Launched:
		if ev.Side.Invades() {
			digest := &t.Decisions[len(t.Decisions)-1]
			for _, n := range []int{int(ev.Kind), int(ev.Unit), int(ev.Building), int(ev.To), g.Played} {
				*digest = digest.Fork(uint64(n))
			}
		}
	case event.Decided:
		if g.Battle.Attacker == combat.Invader {
			t.Attacks++
			if g.Round <= earlyRounds {
				t.Early++
			}
			if ev.Side.Invades() {
				t.Taken++
			}
		}
	case event.Scored:
		if g.Round > earlyRounds {
			return
		}
		t.Rounds++
		for a := range ((g.Invaded() | g.Depleted) &^ g.Conquest).All() {
			t.Resources += int(g.Site(a).Amount)
		}
	}
}

// Changed is the share of games, per cent, in which some decision differs from another tally's.
func (t *Tally) Changed(other *Tally) float64 {
	changed := 0
	for i := range t.Decisions {
		if t.Decisions[i] != other.Decisions[i] {
			changed++
		}
	}
	return 100 * ratio(changed, len(t.Decisions))
}

// Trial is some games that are played again and again, on the same luck.
type Trial struct {
	Recipe game.Recipe
	Seed   uint64
	Games  int
	Hurry  bool // skips look-ahead
}

// Play plays the games with a change to the preset.
func (tr Trial) Play(change func(*commander.Preset)) (*Tally, error) {
	r, err := packs.Load(tr.Recipe)
	if err != nil {
		return nil, err
	}
	var playable []board.Faction
	for f, p := range staff.RosterOf(r).ByFaction {
		if p != nil && change != nil {
			change(p)
		}
		if r.Factions[f].Playable {
			playable = append(playable, board.Faction(f))
		}
	}
	t := &Tally{g: game.New(r)}
	t.g.Listen(t)
	if s := staff.Of(t.g); s != nil && tr.Hurry {
		s.Hurry()
	}
	for n := range tr.Games {
		t.Decisions = append(t.Decisions, 0)
		setup := rules.Setup{Player: playable[n%len(playable)], Tracked: true}
		start := &game.Start{Seed: uint64(dice.Stream(tr.Seed).Fork(uint64(n))), Setup: setup}
		for _, m := range []rules.Move{start, &game.Autoplay{}} {
			if err := t.g.Do(m); err != nil {
				return nil, err
			}
		}
		if t.g.Ending.Won() {
			t.Wins++
		}
	}
	return t, nil
}

// Compare plays the games with a trait turned down, and with it turned up.
func (tr Trial) Compare(trait Trait) (low, high *Tally, err error) {
	low, err = tr.Play(trait.Low)
	if err == nil {
		high, err = tr.Play(trait.High)
	}
	return low, high, err
}

// column is what a preset does as it stands, and then what each trait changes in it.
func (tr Trial) column() ([]string, error) {
	whole, err := tr.Play(nil)
	if err != nil {
		return nil, err
	}
	cells := []string{percent(int64(whole.Wins), int64(tr.Games))}
	for _, trait := range Traits {
		low, high, err := tr.Compare(trait)
		if err != nil {
			return nil, err
		}
		cell := fmt.Sprintf("%.0f%%", low.Changed(high))
		if trait.Of != nil {
			cell += fmt.Sprintf(": %.1f, **%.1f**, %.1f", trait.Of(low), trait.Of(whole), trait.Of(high))
		}
		cells = append(cells, cell)
	}
	return cells, nil
}

// writeCharacter writes a table with a column for each preset.
func writeCharacter(w io.Writer, tr Trial, presets []string) error {
	rows := []string{"| Trait", strings.Repeat("| --- ", len(presets)) + "| ---", "| player wins"}
	for _, trait := range Traits {
		rows = append(rows, "| "+strings.TrimSuffix(trait.Name+": "+trait.Figure, ": "))
	}
	for _, preset := range presets {
		tr.Recipe.Commanders = []string{preset}
		cells, err := tr.column()
		if err != nil {
			return err
		}
		rows[0] += " | `" + preset + "`"
		for i, cell := range cells {
			rows[2+i] += " | " + cell
		}
	}
	_, err := fmt.Fprintln(w, strings.Join(rows, " |\n")+" |")
	return err
}
