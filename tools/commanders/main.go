// Command commanders prints the manual's tables on commanders, from simulated
// games: how the presets differ, and what each layer of one adds.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"runtime"
	"strings"

	"invader/internal/ai/commander"
	"invader/internal/game"
	"invader/internal/sim"
	"invader/packs"
)

func main() {
	games := flag.Int("games", 3000, "games for each row")
	seed := flag.Uint64("seed", 1, "the batch's seed")
	pack := flag.String("pack", "", "the pack")
	with := flag.String("with", "", "overlays, parted by commas")
	layers := flag.Bool("layers", false, "switch off each layer of the presets in turn")
	flag.Parse()
	t := table{
		batch:  sim.Batch{Seed: *seed, First: 1, Games: *games, Workers: runtime.NumCPU(), Skill: game.Steady},
		recipe: game.Recipe{Pack: *pack, With: strings.FieldsFunc(*with, func(r rune) bool { return r == ',' })},
	}
	for _, preset := range flag.Args() {
		if err := t.preset(preset, *layers); err != nil {
			log.Fatal(err)
		}
	}
}

type table struct {
	batch  sim.Batch
	recipe game.Recipe
	headed bool
}

func (t *table) preset(name string, layers bool) error {
	t.recipe.Commanders = []string{name}
	r, err := packs.Load(t.recipe)
	if err == nil {
		err = t.row("`"+name+"`", r)
	}
	if err != nil || !layers || name == commander.Classic {
		return err
	}
	for _, layer := range Layers {
		less, had, err := Without(r, layer)
		if err == nil && had {
			err = t.row("without "+layer[0], less)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *table) row(name string, r *game.Rules) error {
	t.batch.Variants = []sim.Variant{{Name: name, Rules: r}}
	report, err := t.batch.Run(context.Background(), func([]sim.Outcome) {})
	if err != nil {
		return err
	}
	heads, cells := []string{"Commander", "Player wins"}, []string{name, percent(report.Rate)}
	for _, f := range report.Factions {
		heads, cells = append(heads, "as "+f.Name), append(cells, percent(f.Rate))
	}
	heads = append(heads, "First attack, round", "Areas depleted", "Bases kept")
	for _, mean := range []float64{report.FirstAttack, report.Depleted, report.Bases} {
		cells = append(cells, fmt.Sprintf("%.2f", mean))
	}
	if !t.headed {
		fmt.Printf("| %s |\n%s|\n", strings.Join(heads, " | "), strings.Repeat("|---", len(heads)))
	}
	t.headed = true
	fmt.Printf("| %s |\n", strings.Join(cells, " | "))
	return nil
}

func percent(r sim.Rate) string { return fmt.Sprintf("%.1f%%", 100*float64(r.Wins)/float64(r.Games)) }
