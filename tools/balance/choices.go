package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"invader/internal/ai/commander"
	"invader/internal/ai/staff"
	"invader/internal/game"
	"invader/internal/sim"
	"invader/packs"
)

// offer is the built-in choices that set-up has for a pack.
type offer struct {
	pack       string
	overlays   packs.Choices
	commanders []string
}

func offeredBy(name string) (o offer, err error) {
	pack, err := packs.Find(name)
	if err != nil {
		return o, err
	}
	defer pack.Close()
	o.pack = name
	o.overlays, err = pack.Overlays()
	for _, c := range pack.Commanders() {
		if c.ID != commander.Classic {
			o.commanders = append(o.commanders, c.ID)
		}
	}
	return o, err
}

// noneOrOne is the ways to take at most one of the pack's own overlays of a kind.
func (o offer) noneOrOne(kind packs.Kind) [][]string {
	ways := [][]string{nil}
	for _, overlay := range o.overlays {
		if overlay.Kind == kind && strings.HasPrefix(overlay.File.Name, o.pack) {
			ways = append(ways, []string{overlay.ID})
		}
	}
	return ways
}

func (o offer) levels() [][]string { return o.noneOrOne(packs.Difficulty) }

// choices writes the measures of every built-in pack, and gives the default one's as a table.
func (b bench) choices() (table string, err error) {
	all := map[string]packs.Measures{}
	for _, pack := range packs.BuiltIn() {
		s := survey{bench: b, pack: pack}
		if err := s.take(); err != nil {
			return "", err
		}
		all[pack] = s.measures
		if pack == packs.Default {
			table = s.table
		}
	}
	var text strings.Builder
	fmt.Fprintf(&text, "# Made by: go run ./tools/balance -seed %d -slow %d -quick %d choices\n",
		b.seed, b.slow, b.quick)
	text.WriteString("# How many of 100 simulated games steady wins: as usual, and with each choice of set-up.\n\n")
	encoder := toml.NewEncoder(&text)
	encoder.Indent = ""
	if err := encoder.Encode(all); err != nil {
		return "", err
	}
	table += fmt.Sprintf("\nSeed %d. A row is %d games (good to %s points), or %d if a commander searches (%s).\n",
		b.seed, b.quick, margin(b.quick), b.slow, margin(b.slow))
	return table, os.WriteFile(measuresFile, []byte(text.String()), 0o666)
}

// survey is what each choice of one pack does to steady's wins.
type survey struct {
	bench
	pack     string
	measures packs.Measures
	table    string
}

func (s *survey) take() error {
	offered, err := offeredBy(s.pack)
	if err != nil {
		return err
	}
	usual, err := s.try(game.Recipe{})
	if err != nil {
		return err
	}
	m := &s.measures
	m.Usual, m.Overlays, m.Commanders = hundredths(usual.Wins, usual.Games), map[string]int{}, map[string]int{}
	s.add(nil, usual, m.Usual)
	for _, o := range offered.overlays {
		if o.Kind == packs.Scenario { // a game of its own, and no change to the usual one
			continue
		}
		with := offered.overlays.Toggle(nil, o.ID) // with any that it needs
		report, err := s.try(game.Recipe{With: with})
		if err != nil {
			return err
		}
		m.Overlays[o.ID] = hundredths(report.Wins, report.Games)
		if o.Kind != packs.Difficulty {
			s.add(with, report, m.Without(o))
		}
	}
	for _, id := range offered.commanders {
		report, err := s.try(game.Recipe{Commanders: []string{id}})
		if err != nil {
			return err
		}
		m.Commanders[id] = hundredths(report.Wins, report.Games)
		s.add([]string{id}, report, m.Usual)
	}
	return nil
}

func (s *survey) try(recipe game.Recipe) (*sim.Report, error) {
	recipe.Pack = s.pack
	r, err := packs.Load(recipe)
	if err != nil {
		return nil, err
	}
	if s.table == "" {
		s.table = head(slices.Concat([]string{"With", "`steady`"}, factionHeads(r), []string{"Worth"})...)
	}
	if searches(r) {
		return s.play(r, game.Steady, s.slow)
	}
	return s.play(r, game.Steady, s.quick)
}

func searches(r *game.Rules) bool {
	return slices.ContainsFunc(staff.RosterOf(r).ByFaction, func(p *commander.Preset) bool {
		return p != nil && p.LookAhead.Playouts > 0
	})
}

func (s *survey) add(names []string, r *sim.Report, without int) {
	worth := ""
	if names != nil {
		worth = fmt.Sprintf("%+d", hundredths(r.Wins, r.Games)-without)
	}
	s.table += row(slices.Concat([]string{label(names)}, winsByFaction(r), []string{worth})...)
}
